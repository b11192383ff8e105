import { candidatesOf } from '../../../core/run/candidates';
import { forcesOf } from '../../../core/run/forces';
import { simulate } from '../../../core/run/simulate';

export const tasks = { load: (): void => undefined, simulate, candidates: candidatesOf, forces: forcesOf };
