import { ZoomIn, ZoomOut } from 'lucide-react';
import { useRef, useState, type MouseEvent, type PointerEvent, type ReactElement } from 'react';
import { clamp, type Point } from '../../../core/math/vector';
import { DOUBTFUL, type Mark } from '../../../core/model/photography';
import { depthOf, discOf, locate, project, radiusOf } from '../../../core/vision/camera';
import { IconButton, useSize } from '../../ui';
import { fitted, inPhoto, inView, zoomed, type Framing } from './framing';
import { follow, Handle, type Gesture } from './handle';
import type { Outcome, PhotoSession } from './session';

const MAGNIFIER = { side: 140, power: 4 };

interface PhotoViewProps {
  url: string;
  session: PhotoSession;
  outcome: Outcome | undefined;
}

/** The photo with the outline and a ring on each body. */
export function PhotoView({ url, session, outcome }: PhotoViewProps): ReactElement {
  const { known, setting, corners, marks, selected, outlines } = session.useState();
  const { photography } = known;
  const { photo } = session;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  // The view stands still while corners move, and is fitted afresh to a new outline or a new size.
  const occasion = `${outlines} ${size.width} ${size.height}`;
  const [held, hold] = useState({ occasion, framing: fitted(size, photo, corners, marks) });
  if (held.occasion !== occasion) hold({ occasion, framing: fitted(size, photo, corners, marks) });
  const { framing } = held;
  const setFraming = (next: Framing): void => hold({ occasion, framing: next });
  const [magnified, magnify] = useState<Point>();

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = frame.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const dragging = (from: Point, move: (to: Point) => void, settle?: () => void): Gesture => ({
    start: () => session.begin(),
    move({ x, y }) {
      const to = { x: from.x + x / framing.scale, y: from.y + y / framing.scale };
      move(to);
      magnify(to);
    },
    end() {
      magnify(undefined);
      settle?.();
    },
  });
  const onPointerDown = (press: PointerEvent<SVGElement>): void => {
    const at = inPhoto(framing, pointOf(press));
    follow(press, {
      move: ({ x, y }) => setFraming({ ...framing, x: framing.x + x, y: framing.y + y }),
      click() {
        magnify(undefined);
        if (corners.length < 4) session.addCorners(at);
        else if (outcome) session.addMark(at);
      },
    });
  };

  const { height } = photography.outline(setting);
  const seen = (line: Point[]): Point[] =>
    outcome
      ? line
          .filter(({ x, y }) => depthOf(outcome.camera, [x, y, height]) > 0)
          .map(({ x, y }) => project(outcome.camera, [x, y, height]))
      : [];
  const lines = outcome ? photography.guides(setting).map(seen) : [corners];
  const picture = (within: Framing): ReactElement => (
    <>
      <image
        href={url}
        x={within.x}
        y={within.y}
        width={photo.width * within.scale}
        height={photo.height * within.scale}
      />
      {lines.map((line, index) => (
        <polyline
          key={index}
          className="photo-outline"
          points={line
            .map((pixel) => inView(within, pixel))
            .flatMap(({ x, y }) => [x, y])
            .join(' ')}
        />
      ))}
    </>
  );

  const ringOf = (mark: Mark, index: number): ReactElement => {
    const pixel = { x: mark.u, y: mark.v };
    const { radius, middle } = photography.body(setting);
    const place = outcome && locate(outcome.camera, pixel, middle);
    const pixels = place ? radiusOf(discOf(outcome.camera, [place.x, place.y, middle], radius)) * framing.scale : 0;
    const ring = clamp(pixels + 2, 6, 120);
    const name = photography.names(setting).find(({ id }) => id === mark.id)?.label ?? mark.id;
    const isDoubtful = mark.confidence < DOUBTFUL;
    const remove = (): void => session.removeMark(index);
    return (
      <Handle
        key={index}
        label={isDoubtful ? `${name}, doubtful` : name}
        className={isDoubtful ? 'photo-mark photo-doubtful' : 'photo-mark'}
        at={inView(framing, pixel)}
        gesture={{ ...dragging(pixel, (to) => session.moveMark(index, to)), click: remove }}
        isSelected={index === selected}
        onSelect={() => session.select(index)}
        onKey={(key) =>
          key === 'Delete' || key === 'Backspace' ? (remove(), true) : session.type(index, key.toLowerCase())
        }
      >
        <circle r={ring} />
        <text y={-ring - 4}>{name.replace(/ ball$/, '') + (isDoubtful ? '?' : '')}</text>
      </Handle>
    );
  };

  const zoom = (factor: number): void => setFraming(zoomed(framing, factor, { x: size.width / 2, y: size.height / 2 }));
  const { side, power } = MAGNIFIER;
  const close = power * framing.scale;
  return (
    <div ref={frame} className="photo-view">
      <svg
        role="group"
        aria-label="Photo"
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={(event) =>
          corners.length < 4 && event.buttons === 0 && magnify(inPhoto(framing, pointOf(event)))
        }
        onPointerLeave={({ buttons }) => buttons === 0 && magnify(undefined)}
        onWheel={(event) => setFraming(zoomed(framing, Math.exp(-0.0018 * event.deltaY), pointOf(event)))}
      >
        {picture(framing)}
        {corners.map((corner, index) => (
          <Handle
            key={index}
            label={`Corner ${index + 1}`}
            className="photo-corner"
            at={inView(framing, corner)}
            gesture={dragging(
              corner,
              (to) => session.moveCorner(index, to),
              () => session.settleCorners(),
            )}
          >
            <rect x={-7} y={-7} width={14} height={14} rx={3} />
          </Handle>
        ))}
        {marks.map(ringOf)}
      </svg>
      {magnified && (
        <svg
          className="photo-magnifier"
          data-side={inView(framing, magnified).x < size.width / 2 ? 'right' : 'left'}
          width={side}
          height={side}
          aria-hidden
        >
          {picture({ scale: close, x: side / 2 - close * magnified.x, y: side / 2 - close * magnified.y })}
          <circle className="photo-outline" cx={side / 2} cy={side / 2} r={5} />
        </svg>
      )}
      <div className="photo-zoom">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoom(1 / 1.4)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoom(1.4)} />
      </div>
    </div>
  );
}
