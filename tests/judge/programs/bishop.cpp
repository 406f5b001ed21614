// boj-9204, with the header of everything that contestants like.
#include <bits/stdc++.h>
using namespace std;

static void answer(char file, int rank, char goal_file, int goal_rank) {
    auto in_line = [](int files, int ranks) { return abs(files) == abs(ranks); };
    if (file == goal_file && rank == goal_rank) {
        cout << "0 " << file << ' ' << rank << '\n';
        return;
    }
    for (char f = 'A'; f <= 'H'; f++)
        for (int r = 1; r <= 8; r++) {
            if (!in_line(f - file, r - rank) || !in_line(f - goal_file, r - goal_rank)) continue;
            if (f == file) continue;
            cout << (f == goal_file ? 1 : 2) << ' ' << file << ' ' << rank << ' ' << f << ' ' << r;
            if (f != goal_file) cout << ' ' << goal_file << ' ' << goal_rank;
            cout << " \n";
            return;
        }
    cout << "Impossible\n";
}

int main() {
    int cases = 0, rank = 0, goal_rank = 0;
    char file = 0, goal_file = 0;
    for (cin >> cases; cases-- && cin >> file >> rank >> goal_file >> goal_rank;)
        answer(file, rank, goal_file, goal_rank);
}
