// The page's English. Its type is the list of what every language must say.
import type { Message } from "../dom";
import {
  ErrorCode,
  type LibraryError,
  type Question,
  type Reason,
  type Size,
} from "../engine/types";
import type { LinkFaultKind } from "../state/link";
import type { Mark } from "../state/rules";

export interface ErrorContext {
  /** The name of the error's square. */
  readonly square?: string;
  readonly withLine?: boolean;
}

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const sentence = (text: string) => capital(text) + (/[.?]$/.test(text) ? "" : ".");
const some = (count: number | bigint, thing: string) =>
  `${count.toLocaleString("en")} ${thing}${`${count}` === "1" ? "" : "s"}`;
const size = ({ rows, cols }: Size) => `${some(rows, "row")} × ${some(cols, "column")}`;

function error(fault: LibraryError, { square, withLine }: ErrorContext = {}): Message {
  switch (fault.code) {
    case ErrorCode.startNotFree:
      return { text: `The start ${square} is not a free square. Move it, or erase the square.` };
    case ErrorCode.goalBlocked:
      return { text: `The goal ${square} is occupied. Move it, or tick “Capture the goal”.` };
    case ErrorCode.goalInGap:
      return { text: `The goal ${square} is a gap. Move it, or erase the square.` };
    default:
      return {
        text: sentence((withLine && fault.line ? `line ${fault.line}: ` : "") + fault.message),
      };
  }
}

export const english = {
  /** The texts that index.html names. */
  labels: {
    title: "hoppath playground",
    tagline: "The fewest moves for any chess-like piece",
    presets: "Samples…",
    openExample: "Open the example",
    board: "Board",
    tool: "Tool",
    start: "Start",
    goal: "Goal",
    blocker: "Blocker",
    gap: "Gap",
    erase: "Erase",
    undo: "Undo",
    brush: "Brush",
    pan: "Drag to pan",
    zoomOut: "Zoom out",
    zoomIn: "Zoom in",
    boardArea: "Board editor",
    squares: "Squares",
    answer: "Answer",
    route: "Route",
    waveBack: "Previous wave",
    waveNext: "Next wave",
    waveAll: "Show all",
    wave: "Wave",
    heat: "Heat map",
    piece: "Piece",
    catalogue: "Catalogue",
    notation: "Name or notation",
    steps: "Steps, as row and column",
    mirror: "Apply in all directions",
    ride: "New steps ride, like a rook",
    clearSteps: "Clear the steps",
    setup: "Board and question",
    rows: "Rows",
    cols: "Columns",
    startSquare: "Start (row,col or e4)",
    goalSquare: "Goal",
    maxMoves: "Move limit",
    clearBoard: "Clear the board",
    capture: "Capture the goal",
    paste: "Paste a grid or a FEN",
    pasted: "Grid or FEN",
    freeCells: "Free characters",
    load: "Load",
    file: "Open a file…",
    share: "Command line, link and picture",
    copyCommand: "Copy the command",
    copyLink: "Copy the link",
    savePicture: "Save the picture",
    boardHelp:
      "Drag S and G, or paint with a tool. Nothing lands on a blocker or a gap, but only a blocker is in the way. Keyboard: arrows move, Enter uses the tool.",
  },

  problems: { 16948: "BOJ 16948 Death Knight", 9204: "BOJ 9204 Chess" },
  sample: (problem: number, number: number) => `${problem}, sample ${number}`,

  ownPiece: "Your own piece",
  pieceName: (name: string) => capital(name.replaceAll("-", " ")),
  groupName: capital,
  noPiece: "Pick a piece, type one, or click its steps.",
  pieceSummary: (betza: string, steps: number) => `Betza ${betza}, ${some(steps, "step")}`,
  pieceNote: sentence,
  marks: {
    leap: "leaps",
    ride: "rides",
    onward: "and onward",
    lame: "can be blocked",
    moveOnly: "never captures",
    captureOnly: "only captures",
    hop: "hops a blocker",
  } satisfies Record<Mark, string>,
  stepsBeyond: (count: number) => `${some(count, "step")} beyond this grid`,
  stepsHelp: "Click a square to add or remove a step.",

  size,
  wholeNumber: (least: number, most: number) =>
    `Give a whole number from ${least} to ${most.toLocaleString("en")}.`,
  loaded: (board: Size, note: string): Message => ({
    text: `Loaded ${size(board)}. ${note && sentence(note)}`.trim(),
  }),
  boardTooLarge: (board: Size, most: number) =>
    `This board has ${size(board)}. The playground takes ${most} × ${most}; the command takes more.`,
  fileTooLarge: (megabytes: number) =>
    `The playground takes files of up to ${megabytes} MB; the command takes more.`,
  fileUnreadable: "The file could not be read.",

  moves: (count: number) => some(count, "move"),
  routes: (count: bigint) => some(count, "shortest route"),
  manyRoutes: (count: bigint, digits: number) =>
    `Shortest routes (${some(digits, "digit")}): ${count.toLocaleString("en")}`,
  searching: "Searching…",
  counting: "Counting the shortest routes…",
  noRoute: "No route",
  noAnswer: "No answer yet",
  mendLink: "Correct the link, or open the example.",
  notReached: "not reached",
  reason: (reason: Reason, _: Question) => sentence(reason.message),
  error,

  play: "Play",
  pause: "Pause",
  reached: (count: number) => `${some(count, "square")} reached`,
  wave: (wave: number, last: number, squares: number) =>
    `Wave ${wave} of ${last}: ${some(squares, "new square")}`,

  copied: "Copied.",
  notCopied: "The browser refused; select the text and copy it.",

  badLink: (part: string) => `This link cannot be opened because of “${part}”.`,
  linkFaults: {
    version: "It needs a newer playground.",
    key: "A link is made of parts such as piece=knight, board=8, from=a1 and to=h8, joined by &.",
    repeat: "That key is given twice.",
    text: "Its text is damaged.",
    size: "A board has 1 to 512 rows and columns, as in board=8 or board=10x9.",
    cells: "The squares are damaged or do not fit the board. Was the link cut short?",
    fenWithBoard: "A FEN sets the whole board, so it cannot stand with board or cells.",
    number: "That must be a whole number from 0 to 999,999,999.",
    flag: "That must be 0 or 1.",
    language: "The languages are en and ko.",
  } satisfies Record<LinkFaultKind, string>,
};

export type Words = typeof english;
