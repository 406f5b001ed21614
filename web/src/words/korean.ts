// The page's Korean. A sentence never puts a particle straight after text that varies, since the
// particle would depend on how that text is pronounced.
import type { Size } from "../engine/types";
import type { Words } from "./english";
import { error } from "./korean-errors";
import { GROUPS, PIECES } from "./korean-pieces";
import { reason } from "./korean-reasons";

const number = (value: number | bigint) => value.toLocaleString("ko");
const size = ({ rows, cols }: Size) => `${number(rows)}행 × ${number(cols)}열`;

export const korean: Words = {
  labels: {
    title: "hoppath 플레이그라운드",
    tagline: "어떤 기물이든, 최소 이동 횟수 찾기",
    presets: "예제…",
    openExample: "기본 예제 열기",
    board: "판",
    tool: "도구",
    start: "출발",
    goal: "도착",
    blocker: "장애물",
    gap: "구멍",
    erase: "지우개",
    undo: "되돌리기",
    brush: "붓 크기",
    pan: "화면 끌기",
    zoomOut: "축소",
    zoomIn: "확대",
    boardArea: "판 편집기",
    squares: "칸",
    answer: "답",
    route: "경로",
    waveBack: "이전 단계",
    waveNext: "다음 단계",
    waveAll: "전체 보기",
    wave: "탐색 단계",
    heat: "히트맵",
    piece: "기물",
    catalogue: "기물 목록",
    notation: "이름 또는 표기",
    steps: "이동 방법 (행, 열)",
    mirror: "모든 방향에 함께 적용",
    ride: "새 이동은 룩처럼 계속 나아가기",
    clearSteps: "이동 모두 지우기",
    setup: "판과 조건",
    rows: "행 수",
    cols: "열 수",
    startSquare: "출발 (행,열 또는 e4)",
    goalSquare: "도착",
    maxMoves: "최대 이동 횟수",
    clearBoard: "판 비우기",
    capture: "도착 칸의 기물 잡기",
    paste: "격자나 FEN 붙여넣기",
    pasted: "격자 또는 FEN",
    freeCells: "빈칸을 뜻하는 문자",
    load: "불러오기",
    file: "파일 열기…",
    share: "명령줄, 링크, 그림",
    copyCommand: "명령 복사",
    copyLink: "링크 복사",
    savePicture: "그림 저장",
    boardHelp:
      "S와 G를 끌거나 도구로 칠해 보세요. 장애물과 구멍에는 멈출 수 없고, 길을 막는 것은 장애물뿐입니다. 키보드: 방향키로 이동, Enter로 도구 사용.",
  },

  problems: { 16948: "백준 16948 데스 나이트", 9204: "백준 9204 체스" },
  sample: (problem, index) => `${problem}번 예제 ${index}`,

  ownPiece: "직접 만든 기물",
  pieceName: (name) => PIECES[name] ?? name,
  groupName: (group) => GROUPS[group] ?? group,
  noPiece: "기물을 고르거나, 표기를 입력하거나, 이동할 칸을 눌러 보세요.",
  pieceSummary: (betza, steps) => `Betza 표기 ${betza}, 이동 ${number(steps)}가지`,
  pieceNote: () => "첫 수 전용(i)이나 앙파상(e) 이동은 빼고 계산합니다.",
  marks: {
    leap: "뛰어서 이동",
    ride: "계속 나아감",
    onward: "이어지는 칸",
    lame: "멱이 막히면 못 감",
    moveOnly: "이동만 가능",
    captureOnly: "잡을 때만",
    hop: "장애물을 넘어서",
  },
  stepsBeyond: (count) => `격자 밖 이동 ${number(count)}가지`,
  stepsHelp: "칸을 누르면 이동을 더하거나 뺍니다.",

  size,
  wholeNumber: (least, most) => `${least} 이상 ${number(most)} 이하의 정수를 입력하세요.`,
  loaded: (board, note) => ({
    text: `${size(board)} 판을 불러왔습니다.${note && " 건너뛰었거나 달리 읽힐 수 있는 줄이 있으니 확인하세요."}`,
    original: note,
  }),
  boardTooLarge: (board, most) =>
    `이 판은 ${size(board)}입니다. 여기서는 ${most} × ${most}까지 다룹니다. 더 큰 판은 명령줄을 쓰세요.`,
  fileTooLarge: (megabytes) =>
    `여기서는 ${megabytes} MB까지 읽습니다. 더 큰 파일은 명령줄을 쓰세요.`,
  fileUnreadable: "파일을 읽지 못했습니다.",

  moves: (count) => `${number(count)}회 이동`,
  routes: (count) => `최단 경로 ${number(count)}가지`,
  manyRoutes: (count, digits) => `최단 경로의 수(${number(digits)}자리): ${number(count)}`,
  searching: "탐색 중…",
  counting: "최단 경로를 세는 중…",
  noRoute: "경로 없음",
  noAnswer: "아직 답이 없습니다",
  mendLink: "링크를 고치거나 기본 예제를 여세요.",
  notReached: "도달하지 못함",
  reason,
  error,

  play: "재생",
  pause: "일시 정지",
  reached: (count) => `도달한 칸 ${number(count)}개`,
  wave: (wave, last, squares) => `${wave} / ${last}단계: 새로 도달한 칸 ${number(squares)}개`,

  copied: "복사했습니다.",
  notCopied: "브라우저가 복사를 막았습니다. 직접 선택해서 복사하세요.",

  badLink: (part) => `“${part}” 부분 때문에 링크를 열 수 없습니다.`,
  linkFaults: {
    version: "더 새로운 버전의 플레이그라운드가 필요합니다.",
    key: "링크는 piece=knight, board=8, from=a1, to=h8 같은 항목을 &로 이어서 씁니다.",
    repeat: "같은 항목이 두 번 나옵니다.",
    text: "글자가 깨져 있습니다.",
    size: "행과 열은 1 이상 512 이하이며, board=8이나 board=10x9처럼 씁니다.",
    cells: "칸 정보가 손상되었거나 판 크기와 맞지 않습니다. 링크가 잘리지 않았는지 확인하세요.",
    fenWithBoard: "FEN이 판 전체를 정하므로 board나 cells와 함께 쓸 수 없습니다.",
    number: "0 이상 999,999,999 이하의 정수여야 합니다.",
    flag: "0 또는 1이어야 합니다.",
    language: "언어는 en 또는 ko입니다.",
  },
};
