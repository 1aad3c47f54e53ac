// Generated from hanoi-api by `UPDATE=1 cargo test -p hanoi-api`.

export type Question = { "ask": "puzzle" } | { "ask": "frame", moves: string | null, step: string, } | { "ask": "attempt", moves: string, text: string, } | { "ask": "hint", moves: string, } | { "ask": "review", moves: string, } | { "ask": "export", format: string, } | { "ask": "map" } | { "ask": "lesson", level: string, step: string, line: number, } | { "ask": "handout", level: string, } | { "ask": "check", answer: string, names: string | null, numbering: Numbering, } | { "ask": "facts" };

export type Numbering = "smallest" | "largest" | "ignored";

export type Answers = { puzzle: PuzzleView, frame: Frame, attempt: string, hint: HintView, review: Review, export: string, map: MapView, lesson: Lesson, handout: Handout, check: VerdictView, facts: Facts, };

export type Options = { disks: string | null, pegs: string | null, rules: string | null, from: string | null, to: string | null, peg_names: string | null, };

export type PositionView = {
/**
 * The peg of each disk, disk 1 first.
 */
pegOf: Array<number>,
/**
 * Each peg's disks, bottom to top.
 */
stacks: Array<Array<number>>, towerPeg: number | null,
/**
 * As a link spells it.
 */
text: string, words: string, };

export type MoveView = { disk: number, from: number, to: number,
/**
 * "disk 3 from peg A to peg B"
 */
text: string, };

export type PuzzleView = { disks: number, rules: string,
/**
 * A sentence on which pegs a disk may go between.
 */
rulesInWords: string,
/**
 * Those pairs of pegs, unless a disk may go anywhere.
 */
allowed: Array<[number, number]>, names: Array<string>,
/**
 * Each peg as a sentence calls it.
 */
calls: Array<string>, start: PositionView, goal: PositionView, options: Options, notes: Array<string>, };

export type Frame = { length: string,
/**
 * For a route: how sure it is that none is shorter.
 */
proof: string | null, lowerBound: string | null, position: PositionView, isAtGoal: boolean,
/**
 * The move that led here.
 */
last: MoveView | null,
/**
 * The move that comes next, and the one that takes it back.
 */
next: [MoveView, MoveView] | null, legal: Array<MoveView>,
/**
 * The number of moves before the first in `window`.
 */
windowStart: string, window: Array<MoveView>, };

export type HintView = { next: MoveView | null, reason: string,
/**
 * The moves to the goal, unless the reason has a count of its own.
 */
remaining: string | null, };

export type WasteView = { number: number, played: MoveView, better: MoveView | null, };

export type Review = { wasted: Array<WasteView>,
/**
 * Whether there are more than those listed.
 */
hasMore: boolean, };

export type Point = { x: number, y: number,
/**
 * The position, as a link spells it.
 */
text: string,
/**
 * The peg of each disk, from disk 1, by the pegs' names.
 */
label: string, };

export type Line = { from: number, to: number, isOneWay: boolean, };

export type MapView = { points: Array<Point>, lines: Array<Line>,
/**
 * The points that the shortest route passes, from the start.
 */
route: Array<number>, };

export type CallView = {
/**
 * `hanoi(3, A, C, B)`
 */
code: string,
/**
 * "done", "waiting", "running" or "to come".
 */
state: string,
/**
 * What it is doing, or the moves that it stands for.
 */
note: string, calls: Array<CallView>, };

export type Recursion = {
/**
 * The line being run: "call", "first_call", "move" or "second_call".
 */
line: string | null,
/**
 * The lines that ran between the last move and this one.
 */
trail: Array<string>,
/**
 * The calls entered since the last move, and how many come before the next.
 */
entered: number, callsAhead: number,
/**
 * Whether the last move has been made.
 */
isOver: boolean, stack: Array<CallView>, tree: CallView, };

export type Lesson = { steps: Array<string>,
/**
 * The index of the step being followed.
 */
currentStep: number,
/**
 * Null where the start is no tower, and the textbook recursion does not apply.
 */
recursion: Recursion | null, };

export type WorkedMove = {
/**
 * The number of the guide's step behind it.
 */
step: string, played: MoveView, position: PositionView, };

export type Handout = {
/**
 * A guide for any number of disks.
 */
steps: Array<string>, start: PositionView, worked: Array<WorkedMove>,
/**
 * The moves for one disk more than the picture has.
 */
key: Array<WorkedMove>, table: Array<RowView>, };

export type FaultView = { number: number, line: number, text: string,
/**
 * The line could not be read, and so broke no rule.
 */
isUnreadable: boolean,
/**
 * The pegs that it goes from and to, if it names two.
 */
pegs: [number, number] | null, };

export type AdviceView = { text: string, names: string | null, numbering: Numbering | null, };

export type SkippedView = { line: number, lines: number, why: string, };

export type VerdictView = { verdict: string, solved: boolean, headline: string, details: Array<string>, readAs: string, fault: FaultView | null, advice: Array<AdviceView>, passedOver: Array<SkippedView>, firstWastedMove: number | null,
/**
 * The legal moves, as two letters each.
 */
moves: string,
/**
 * Whether those are all of them.
 */
isWhole: boolean, };

export type RowView = { disks: number, moves: string, time: string, };

export type Facts = { table: Array<RowView>, threeDisks: Array<MoveView>,
/**
 * By the name that the text gives each.
 */
figures: { [key in string]: string }, };
