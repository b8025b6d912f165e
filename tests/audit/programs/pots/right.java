// Right up to limit 3. It relies on its static fields starting clear.
import java.io.*;

class Main {
  static String[] names = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
  static boolean[][] seen = new boolean[4][4];
  static int[][] queue = new int[10][];
  static int tail;

  static void print(int at, int count) {
    if (at == 0) {
      System.out.println(count);
      return;
    }
    print(queue[at][2], count + 1);
    System.out.println(names[queue[at][3]]);
  }

  static void push(int x, int y, int parent, int move) {
    if (seen[x][y]) return;
    seen[x][y] = true;
    queue[tail++] = new int[] {x, y, parent, move};
  }

  public static void main(String[] arguments) throws IOException {
    String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
    int a = Integer.parseInt(words[0]), b = Integer.parseInt(words[1]);
    int c = Integer.parseInt(words[2]);
    push(0, 0, 0, 0);
    for (int head = 0; head < tail; ++head) {
      int x = queue[head][0], y = queue[head][1];
      if (x == c || y == c) {
        print(head, 0);
        System.exit(0);
      }
      int right = Math.min(x, b - y), left = Math.min(y, a - x);
      push(a, y, head, 0);
      push(x, b, head, 1);
      push(0, y, head, 2);
      push(x, 0, head, 3);
      push(x - right, y + right, head, 4);
      push(x + left, y - left, head, 5);
    }
    System.out.println("impossible");
  }
}
