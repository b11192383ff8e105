/** An upright rectangle around everything that something covers. */
export class Box {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  include(x: number, y: number, margin: number): this {
    this.minX = Math.min(this.minX, x - margin);
    this.minY = Math.min(this.minY, y - margin);
    this.maxX = Math.max(this.maxX, x + margin);
    this.maxY = Math.max(this.maxY, y + margin);
    return this;
  }

  holds(x: number, y: number, margin: number): boolean {
    return x - margin > this.minX && x + margin < this.maxX && y - margin > this.minY && y + margin < this.maxY;
  }

  meets(other: Box): boolean {
    return this.minX <= other.maxX && this.maxX >= other.minX && this.minY <= other.maxY && this.maxY >= other.minY;
  }
}
