/** A position as SVG: where everything stands, and the shapes. It knows nothing of moves. */

import { svg } from "../dom.js";

const LABEL_HEIGHT = 26;
const BASE_HEIGHT = 8;
/** The least room above the tallest tower, for an arrow and its label. */
const ARROW_HEIGHT = 34;
const TALLEST_DISK = 84;
const LOWEST_NUMBERED_DISK = 10;

export class Geometry {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} pegs
   * @param {number} disks
   */
  constructor(width, height, pegs, disks) {
    this.width = width;
    this.height = height;
    this.pegs = pegs;
    this.disks = disks;
    this.column = width / pegs;
    this.floor = height - LABEL_HEIGHT - BASE_HEIGHT;
    // Above the tallest tower there is room for the peg's tip and for a disk to pass over.
    this.diskHeight = Math.min(
      TALLEST_DISK,
      this.column / 4.5,
      (this.floor - 6) / (disks + 2),
      (this.floor - ARROW_HEIGHT) / disks,
    );
    this.tip =
      this.floor - Math.max((disks + 0.6) * this.diskHeight, Math.min(0.55 * this.floor, 0.8 * this.column));
    this.hasNumbers = this.diskHeight >= LOWEST_NUMBERED_DISK;
  }

  /** @param {number} peg */
  x(peg) {
    return (peg + 0.5) * this.column;
  }

  /** @param {number} level How many disks lie below. */
  y(level) {
    return this.floor - (level + 0.5) * this.diskHeight;
  }

  /** The height at which a disk travels. */
  get sky() {
    return Math.max(this.tip - 0.75 * this.diskHeight, this.diskHeight / 2 + 1);
  }

  /** @param {number} disk */
  diskWidth(disk) {
    const [narrowest, widest] = [Math.max(0.3 * this.column, 18), 0.92 * this.column];
    return this.disks === 1
      ? 0.6 * this.column
      : narrowest + ((widest - narrowest) * (disk - 1)) / (this.disks - 1);
  }
}

/**
 * The base, the pegs and their names.
 * @param {Geometry} geometry
 * @param {string[]} names
 * @param {import("../api").PuzzleView["goal"] | null} goal What must end on each peg is written under it, where there is room.
 */
export function drawPegs(geometry, names, goal) {
  const { width, column, floor, tip } = geometry;
  const thickness = Math.max(3, Math.min(14, column / 20));
  const room = Math.floor(column / 8);
  const pegs = names.flatMap((name, peg) => {
    const wanted = goal?.stacks[peg] ?? [];
    const full = goal?.towerPeg === null ? `${name} needs ${wanted.join(" ")}` : `${name} · goal`;
    const short = name.length > room ? `${name.slice(0, room - 1)}…` : name;
    const label = wanted.length > 0 && full.length <= room ? full : short;
    return [
      svg("rect", {
        class: "wood",
        x: geometry.x(peg) - thickness / 2,
        y: tip,
        width: thickness,
        height: floor - tip + 3,
        rx: thickness / 2,
      }),
      svg(
        "text",
        {
          class: wanted.length > 0 ? "peg-name is-goal" : "peg-name",
          x: geometry.x(peg),
          y: floor + BASE_HEIGHT + 18,
        },
        label,
      ),
    ];
  });
  return [
    svg("rect", {
      class: "wood",
      x: 0.02 * column,
      y: floor,
      width: width - 0.04 * column,
      height: BASE_HEIGHT,
      rx: 3,
    }),
    ...pegs,
  ];
}

/**
 * One disk, centred on the origin.
 * @param {Geometry} geometry
 * @param {number} disk
 */
export function drawDisk(geometry, disk) {
  const [width, height] = [geometry.diskWidth(disk), geometry.diskHeight * 0.92];
  const group = svg(
    "g",
    { class: geometry.hasNumbers ? "disk" : "disk is-thin" },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2.4 }),
  );
  group.style.setProperty(
    "--hue",
    String(35 + (Math.min(265, 48 * (geometry.disks - 1)) * (disk - 1)) / Math.max(1, geometry.disks - 1)),
  );
  if (geometry.hasNumbers)
    group.append(
      svg("text", { "font-size": Math.min(Math.max(17, 0.5 * height), 0.85 * height) }, String(disk)),
    );
  return group;
}

/**
 * The outlines of the disks where they must end.
 * @param {Geometry} geometry
 * @param {import("../api").PositionView} goal
 */
export function drawGoal(geometry, goal) {
  const outline = (/** @type {number} */ peg, /** @type {number} */ disk, /** @type {number} */ level) => {
    const [width, height] = [geometry.diskWidth(disk) - 2, geometry.diskHeight * 0.92 - 2];
    const corner = { x: geometry.x(peg) - width / 2, y: geometry.y(level) - height / 2 };
    return svg("rect", { class: "ghost", ...corner, width, height, rx: height / 2.4 });
  };
  return geometry.hasNumbers
    ? goal.stacks.flatMap((stack, peg) => stack.map((disk, level) => outline(peg, disk, level)))
    : [];
}

/**
 * Under rules other than classic, the ways that disks may go between neighbouring pegs.
 * @param {Geometry} geometry
 * @param {[number, number][]} allowed
 */
export function drawWays(geometry, allowed) {
  const allows = (/** @type {number} */ from, /** @type {number} */ to) =>
    allowed.some(([a, b]) => a === from && b === to);
  return Array.from({ length: geometry.pegs - 1 }, (_, peg) => {
    const [right, left] = [allows(peg, peg + 1), allows(peg + 1, peg)];
    const sign = right && left ? "↔\ufe0e" : right ? "→" : left ? "←" : "";
    return svg(
      "text",
      { class: "way", x: (peg + 1) * geometry.column, y: geometry.floor + BASE_HEIGHT + 19 },
      sign,
    );
  });
}

/**
 * A move, as an arc from above one peg to above another.
 * @param {Geometry} geometry
 * @param {import("../scene.js").Arrow} arrow
 * @param {number | undefined} disk The one that it moves.
 */
export function drawArrow(geometry, { from, to, label }, disk) {
  const [start, end] = [geometry.x(from), geometry.x(to)];
  const low = Math.max(geometry.tip - 8, ARROW_HEIGHT - 6);
  const scale = Math.max(1, Math.min(1.6, geometry.column / 260));
  const top = Math.max(15 * scale, low - 0.3 * geometry.column);
  const head = Math.max(7, Math.min(14, geometry.column / 18));
  const side = Math.sign(end - start) * Math.min(low - top, geometry.column / 3);
  const arc = `M${start} ${low}Q${start} ${top} ${start + side} ${top}H${end - side}Q${end} ${top} ${end} ${low - head}`;
  const words = disk && Math.abs(end - start) > 100 ? `${label}: disk ${disk}` : label;
  const width = 7 * words.length + 12;
  const tag = svg(
    "g",
    { transform: `translate(${(start + end) / 2} ${top}) scale(${scale})` },
    svg("rect", { x: -width / 2, y: -10, width, height: 20, rx: 10 }),
    svg("text", {}, words),
  );
  return svg(
    "g",
    { class: "arrow", "data-kind": label },
    svg("path", { class: "shaft", d: arc, "stroke-width": head / 2.6 }),
    svg("path", { d: `M${end - head} ${low - head}h${2 * head}l${-head} ${1.3 * head}z` }),
    tag,
  );
}

/**
 * @param {number} x
 * @param {number} y
 */
export function at(x, y) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * A small picture that does not move.
 * @param {import("../api").PositionView} position
 * @param {string[]} names
 * @param {number} [marked] A disk to outline.
 */
export function drawStill(position, names, marked) {
  const [width, height] = [240, 104];
  const geometry = new Geometry(width, height, names.length, position.pegOf.length);
  const disks = position.stacks.flatMap((stack, peg) =>
    stack.map((disk, level) => {
      const shape = drawDisk(geometry, disk);
      shape.style.transform = at(geometry.x(peg), geometry.y(level));
      shape.classList.toggle("is-marked", disk === marked);
      return shape;
    }),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": position.words },
    ...drawPegs(geometry, names, null),
    ...disks,
  );
}
