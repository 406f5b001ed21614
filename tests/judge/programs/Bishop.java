// boj-9204. 체스판에서 비숍의 경로를 찾는다. public class Decoy {
package boj.graph;

import java.util.Scanner;

class Square {
    final char file; // 세로줄
    final int rank; // 가로줄

    Square(char file, int rank) {
        this.file = file;
        this.rank = rank;
    }

    boolean sees(Square other) {
        return file != other.file && Math.abs(file - other.file) == Math.abs(rank - other.rank);
    }

    @Override
    public String toString() {
        return " " + file + " " + rank;
    }
}

public class BOJ_9204_체스 {
    /* 똠방각하: 첫 글자는 CP949에만 있고 EUC-KR에는 없다. */
    static String route(Square start, Square goal) {
        if (start.file == goal.file && start.rank == goal.rank) return "0" + start;
        if (start.sees(goal)) return "1" + start + goal;
        for (char file = 'A'; file <= 'H'; file++)
            for (int rank = 1; rank <= 8; rank++) {
                Square turn = new Square(file, rank);
                if (start.sees(turn) && turn.sees(goal)) return "2" + start + turn + goal;
            }
        return "Impossible";
    }

    static Square read(Scanner in) {
        return new Square(in.next().charAt(0), in.nextInt());
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int cases = in.nextInt(); cases > 0; cases--)
            out.append(route(read(in), read(in))).append('\n');
        System.out.print(out);
    }
}
