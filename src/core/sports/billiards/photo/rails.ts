// What a picture shows across each rail: bed, cushion and wood. The rails' plane is at the height of the noses.
import { mean, median } from '../../../math/number';
import { clamp, distance, length2, type Point, type Vec3 } from '../../../math/vector';
import { project, solveCamera, type Figure, type SolvedCamera } from '../../../vision/camera';
import { colourGap, toneOf, type Rgb } from '../../../vision/colour';
import { between, meeting, toneWithin } from '../../../vision/quadrilaterals';
import { isInside, levelFor, sample, type Pyramid } from '../../../vision/raster';
import type { Line } from '../../../vision/regions';
import type { TableParams } from '../constants';

/** The rectangle that lies `margin` behind the noses. */
export const outlineOf = ({ width, length, noseHeight }: TableParams, margin: number = 0): Figure => ({
  height: noseHeight,
  corners: [
    { x: -margin, y: -margin },
    { x: width + margin, y: -margin },
    { x: width + margin, y: length + margin },
    { x: -margin, y: length + margin },
  ],
});

/** Between the samples across a rail, m. */
const STEP = 0.0025;
/** The sample that lies on the outline. */
const ON = 72;
const STATIONS = 31;
const steps = (metres: number): number => Math.round(metres / STEP);

export interface Rail {
  /** The colours from the bed outwards, at places along the rail. Undefined where that is out of the picture. */
  stations: (Rgb[] | undefined)[];
  /** Their median, which an arm or a pocket does not disturb. */
  profile: Rgb[];
  /** The samples that one pixel covers, at least 2. */
  blur: number;
  /** The samples that the cushion's face covers: 0 where the cushion hides it. */
  face: number;
  /** The tone of the cloth. */
  cloth: Vec3;
  pixelAt(station: number, across: number): Point;
}

/** From 0 to 1. Light falls off towards the rails, so cloth may be much darker there than in the middle, but hardly brighter. */
function unlikeness(colour: Rgb, cloth: Vec3): number {
  const [a, b, brightness] = toneOf(...colour);
  const tint = length2(a - cloth[0], b - cloth[1]) / (0.06 + 0.3 * length2(cloth[0], cloth[1]));
  const lighter = brightness - cloth[2];
  const gap = tint + Math.max(0, 4 * (lighter - 0.1), 1.8 * (-lighter - 0.25));
  return gap ** 2 / (1 + gap ** 2);
}

function railOf(
  pyramid: Pyramid,
  camera: SolvedCamera,
  { corners, height }: Figure,
  side: number,
  cloth: Vec3,
  isRough: boolean,
): Rail {
  const [from, to] = [corners[side], corners[(side + 1) % 4]];
  const out = { x: (to.y - from.y) / distance(from, to), y: (from.x - to.x) / distance(from, to) };
  const clear = 0.15 / distance(from, to);
  const pixelAt = (station: number, across: number): Point => {
    const { x, y } = between(from, to, clear + ((1 - 2 * clear) * station) / (STATIONS - 1));
    return project(camera, [x + out.x * (across - ON) * STEP, y + out.y * (across - ON) * STEP, height]);
  };
  const pace = distance(pixelAt(STATIONS / 2, ON), pixelAt(STATIONS / 2, ON + 1));
  const level = levelFor(pyramid, pace);
  const blur = clamp(Math.round(1 / pace), 2, 14) || 2;
  const [eyeX, eyeY, eyeZ] = camera.eye;
  const before = (from.x - eyeX) * out.x + (from.y - eyeY) * out.y;
  const face = clamp(steps((height * before) / eyeZ), 0, 60) || 0;
  const samples = ON + 3 * blur + (isRough ? face + steps(0.16) : steps(0.05));
  const colour = new Float32Array(3);
  const stations = Array.from({ length: STATIONS }, (_, station) => {
    const on = pixelAt(station, ON);
    if (!isInside(pyramid[0], on.x, on.y)) return undefined;
    return Array.from({ length: samples }, (__, across): Rgb => {
      const { x, y } = pixelAt(station, across);
      sample(pyramid[level], x / 2 ** level, y / 2 ** level, colour, 0);
      return [colour[0], colour[1], colour[2]];
    });
  });
  const inFrame = stations.filter((station) => station !== undefined);
  // A player who lies along the rail may cover most of it.
  const open = inFrame.filter((colours) => unlikeness(colours[ON - steps(0.025)], cloth) < 0.6);
  const seen = open.length > 6 ? open : inFrame;
  const profile = Array.from(
    { length: samples },
    (_, across) => [0, 1, 2].map((c) => median(seen.map((station) => station[across][c])) || 0) as Rgb,
  );
  return { stations, profile, pixelAt, face, blur, cloth };
}

/** Where the corners are only rough, the profiles reach further out. */
export function railsOf(pyramid: Pyramid, outline: Figure, corners: Point[], isRough: boolean = false): Rail[] {
  const camera = solveCamera(outline, corners, pyramid[0]);
  const cloth = toneWithin(pyramid[0], corners);
  return corners.map((_, side) => railOf(pyramid, camera, outline, side, cloth, isRough));
}

/** Where `score` is greatest, from `first` to `last`. */
function peak(first: number, last: number, score: (at: number) => number): number {
  let [best, most] = [first, -Infinity];
  for (let at = first; at <= last; at++) {
    const value = score(at);
    if (value > most) [best, most] = [at, value];
  }
  return best;
}

/** The sample at which the cloth ends. A cushion's dark face does not end it, since its top comes after. */
function endOfCloth({ profile, blur, face, cloth }: Rail): number {
  const unlike = profile.map((colour) => unlikeness(colour, cloth));
  const rough = peak(ON - steps(0.06), ON + face + steps(0.09), (at) => {
    const outside = unlike.slice(at + blur, at + blur + steps(0.04));
    const least = Math.min(...unlike.slice(at + blur, at + blur + face + steps(0.05)));
    const inside = unlike.slice(at - Math.max(steps(0.025), blur + 2), at - (blur >> 1));
    return (mean(outside) + 2 * least) / 3 - 1.2 * mean(inside);
  });
  const half = blur >> 1;
  return peak(rough - blur, rough + blur + 3, (at) => colourGap(profile[at - half], profile[at + half]));
}

interface Edge extends Line {
  /** The share of the places along it at which it is seen. */
  support: number;
}

/** The line along which the colour steps as the profile does at the sample `near`. */
function edgeOf({ stations, profile, blur, pixelAt }: Rail, near: number, reach: number): Edge {
  const change = [0, 1, 2].map((c) => profile[near + blur][c] - profile[near - blur][c]);
  const half = Math.max(1, blur >> 1);
  const found = stations.flatMap((colours, station) => {
    if (!colours) return [];
    const rise = (at: number): number =>
      change.reduce((sum, by, c) => sum + by * (colours[at + half][c] - colours[at - half][c]), 0);
    const at = peak(near - reach - blur, near + reach + blur, rise);
    const [before, top, after] = [at - 1, at, at + 1].map(rise);
    return top > 100
      ? [{ station, at: at + (clamp((after - before) / (2 * (2 * top - before - after)), -1, 1) || 0) }]
      : [];
  });
  // Siegel's repeated median, which stands up to half of the places being wrong.
  const slopes = found.map((one) =>
    median(found.filter((other) => other !== one).map((other) => (other.at - one.at) / (other.station - one.station))),
  );
  const slope = found.length > 4 ? median(slopes) : 0;
  const start = found.length > 4 ? median(found.map(({ station, at }) => at - slope * station)) : near;
  const [from, to] = [pixelAt(0, start), pixelAt(STATIONS, start + slope * STATIONS)];
  const normal = { x: from.y - to.y, y: to.x - from.x };
  const agreeing = found.filter(({ station, at }) => Math.abs(at - start - slope * station) < 0.5 + blur / 2);
  const support = agreeing.length / Math.max(STATIONS / 2, stations.filter(Boolean).length);
  return { normal, offset: from.x * normal.x + from.y * normal.y, support };
}

/** The corners of the cloth's outer edge, and the share of its sides that is seen. */
export function edgesOfCloth(rails: Rail[], isRough: boolean): { corners: Point[]; support: number } {
  const edges = rails.map((rail) => (isRough ? edgeOf(rail, endOfCloth(rail), 6) : edgeOf(rail, ON, 1)));
  const corners = edges.map((edge, side) => meeting(edges[(side + 3) % 4], edge));
  return { corners, support: edges.reduce((all, { support }) => all * support, 1) ** 0.25 };
}

/** From the cloth's outer edge to the noses, where a cushion's top gives way to its face or its shadow. */
export function cushionWidthOf(rails: Rail[], usual: number): number {
  const darkening = (width: number): number =>
    mean(
      rails.map(({ profile, blur }) => {
        const [inner, outer] = [-1, 1].map((way) => toneOf(...profile[ON - width + way * (blur >> 1)])[2]);
        return Math.sqrt(outer > inner ? outer - inner : (inner - outer) / 4) / Math.sqrt(blur);
      }),
    );
  const score = (width: number): number =>
    (0.05 + darkening(width)) * Math.exp(-(((width * STEP - usual) / 0.03) ** 2));
  const width = peak(steps(0.025), steps(0.075), score);
  const [before, top, after] = [width - 1, width, width + 1].map(score);
  return STEP * (width + (clamp((after - before) / (2 * (2 * top - before - after)), -0.5, 0.5) || 0));
}

/** From 0 to 1: how unlike the rest of a rail its middle is, as at a side pocket. */
export function pocketIn({ stations, profile }: Rail): number {
  const [first, last] = [ON - steps(0.05), ON + steps(0.05)];
  const oddness = (station: number): number => {
    const colours = stations[station]?.slice(first, last);
    return colours ? mean(colours.map((colour, k) => colourGap(colour, profile[first + k]))) : 0;
  };
  const middle = STATIONS >> 1;
  const usual = median([-5, -4, -3, 3, 4, 5].map((step) => oddness(middle + step)));
  return clamp((oddness(middle) - 1.5 * usual - 4) / 25, 0, 1);
}
