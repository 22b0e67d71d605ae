// The usual contest template for FZU 1686. Compile it with -DNODES=1000 for the classic mistake.
#include <cstdio>

int L[NODES], R[NODES], U[NODES], D[NODES], C[NODES], S[256], size, best;

void remove(int c) {
    for (int i = D[c]; i != c; i = D[i]) L[R[i]] = L[i], R[L[i]] = R[i];
}

void resume(int c) {
    for (int i = U[c]; i != c; i = U[i]) L[R[i]] = R[L[i]] = i;
}

int bound() {
    bool marked[256] = {};
    int count = 0;
    for (int c = R[0]; c; c = R[c]) {
        if (marked[c]) continue;
        count++;
        for (int i = D[c]; i != c; i = D[i])
            for (int j = R[i]; j != i; j = R[j]) marked[C[j]] = true;
    }
    return count;
}

void dance(int depth) {
    if (depth + bound() >= best) return;
    if (!R[0]) {
        best = depth;
        return;
    }
    int c = R[0];
    for (int i = R[0]; i; i = R[i])
        if (S[i] < S[c]) c = i;
    for (int i = D[c]; i != c; i = D[i]) {
        remove(i);
        for (int j = R[i]; j != i; j = R[j]) remove(j);
        dance(depth + 1);
        for (int j = L[i]; j != i; j = L[j]) resume(j);
        resume(i);
    }
}

int main() {
    int n, m, n1, m1, id[15][15];
    while (scanf("%d %d", &n, &m) == 2) {
        int columns = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (scanf("%d", &id[r][c]) == 1 && id[r][c]) id[r][c] = ++columns;
        if (scanf("%d %d", &n1, &m1) != 2) return 1;
        for (int c = 0; c <= columns; c++) L[c] = c - 1, R[c] = c + 1, U[c] = D[c] = c, S[c] = 0;
        L[0] = size = columns, R[columns] = 0;
        for (int top = 0; top + n1 <= n; top++)
            for (int left = 0; left + m1 <= m; left++) {
                int first = size + 1;
                for (int r = top; r < top + n1; r++)
                    for (int k = left; k < left + m1; k++)
                        if (int c = id[r][k]) {
                            int i = ++size;
                            C[i] = c, U[i] = c, D[i] = D[c], U[D[c]] = i, D[c] = i, S[c]++;
                            L[i] = i - 1, R[i] = i + 1;
                        }
                if (size >= first) L[first] = size, R[size] = first;
            }
        best = 999;
        dance(0);
        printf("%d\n", best);
    }
}
