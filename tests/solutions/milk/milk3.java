// Right. It uses USACO's files, relies on its static fields starting clear, and calls System.exit.
import java.io.*;
import java.util.*;

class milk3 {
  static int[] sizes = new int[3];
  static boolean[][] seen = new boolean[201][201];

  static void search(int[] levels) {
    if (seen[levels[0]][levels[2]]) return;
    seen[levels[0]][levels[2]] = true;
    for (int pair = 0; pair < 9; ++pair) {
      int[] next = levels.clone();
      int poured = Math.min(next[pair / 3], sizes[pair % 3] - next[pair % 3]);
      next[pair / 3] -= poured;
      next[pair % 3] += poured;
      search(next);
    }
  }

  public static void main(String[] arguments) throws IOException {
    Scanner in = new Scanner(new File("milk3.in"));
    for (int bucket = 0; bucket < 3; ++bucket) sizes[bucket] = in.nextInt();
    search(new int[] {0, 0, sizes[2]});
    PrintWriter out = new PrintWriter("milk3.out");
    for (int amount = 0; amount < sizes[2]; ++amount) {
      if (seen[0][amount]) out.print(amount + " ");
    }
    out.println(sizes[2]);
    out.close();
    System.exit(0);
  }
}
