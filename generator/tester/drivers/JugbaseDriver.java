// The driver for Java; protocol.hpp says what a driver does. Each case gets a new thread, new
// streams, and a new class loader, which gives it new static fields. Only the state of the Java
// library lasts from case to case, so the driver gives up on a solution that could change that.

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

public final class JugbaseDriver {
  private static final String DESCRIPTORS = "/proc/self/fd/";
  // These follow protocol.hpp.
  private static final int CASES = 200, RESULTS = 201, PAUSES = 202;
  private static final long SLICE_NANOSECONDS = 100_000_000;
  private static final int GIVES_UP = -1;

  // The solution's classes are changed to use these in place of FileDescriptor's and System's.
  public static FileDescriptor in, out, err;

  public static void exit(int status) {
    if (status != 0) giveUp("exits with an error");
    takeOutput();
    throw new Error("the case has ended");
  }

  private static final Map<String, byte[]> classes = new HashMap<>();
  private static final ThreadGroup threads = new ThreadGroup("main") {
    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
      if (output == null) giveUp("throws an exception");
    }
  };
  private static OutputStream results;
  private static String stem;
  /** Null until the current case has ended or called System.exit. */
  private static volatile byte[] output;

  /** The arguments are the folder of the solution's classes and the name of its main class. */
  public static void main(String[] arguments) throws Exception {
    results = new FileOutputStream(descriptor(RESULTS));
    FileDescriptor pauses = descriptor(PAUSES);
    InputStream resume = new FileInputStream(pauses);
    OutputStream pause = new FileOutputStream(pauses);
    readClasses(new File(arguments[0]), "");
    do {
      String[] texts = new String(read(DESCRIPTORS + CASES), StandardCharsets.UTF_8).split("\0");
      stem = texts[0];
      long sliceStart = System.nanoTime();
      for (int next = 1; next < texts.length; ++next) {
        long start = System.nanoTime();
        if (start - sliceStart > SLICE_NANOSECONDS) break;
        runCase(arguments[1], texts[next].getBytes(StandardCharsets.UTF_8));
        writeRecord(output, (int) ((System.nanoTime() - start) / 1000));
      }
      pause.write(0);
    } while (resume.read() >= 0);
  }

  private static void runCase(String mainClass, byte[] input) throws Exception {
    write(DESCRIPTORS + 0, input);
    if (!stem.isEmpty()) write(stem + ".in", input);
    output = null;
    try (FileInputStream stdin = new FileInputStream(DESCRIPTORS + 0);
         FileOutputStream stdout = new FileOutputStream(DESCRIPTORS + 1);
         FileOutputStream stderr = new FileOutputStream(DESCRIPTORS + 2)) {
      in = stdin.getFD();
      out = stdout.getFD();
      err = stderr.getFD();
      System.setIn(new BufferedInputStream(stdin));
      System.setOut(new PrintStream(new BufferedOutputStream(stdout, 8192), true));
      System.setErr(new PrintStream(new BufferedOutputStream(stderr, 8192), true));
      new Thread(threads, () -> callMain(mainClass), "main").start();
      for (Thread[] alive = new Thread[1]; threads.enumerate(alive) > 0;) {
        boolean hadExited = output != null;
        alive[0].join(200);
        if (hadExited && alive[0].isAlive()) giveUp("keeps a thread running after System.exit");
      }
      takeOutput();
    }
    for (File file : new File(".").listFiles()) {
      boolean isTheJudges = file.getName().equals(stem + ".in") || file.getName().equals(stem + ".out");
      if (!isTheJudges || !file.delete()) giveUp("writes to a file that is not the judge's");
    }
  }

  private static void callMain(String mainClass) {
    ClassLoader loader = new ClassLoader(JugbaseDriver.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) return super.loadClass(name, resolve);
        synchronized (this) {
          Class<?> known = findLoadedClass(name);
          return known != null ? known : defineClass(name, bytes, 0, bytes.length);
        }
      }
    };
    try {
      Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
      if (main.getReturnType() != void.class || !Modifier.isStatic(main.getModifiers())) {
        throw new NoSuchMethodException();
      }
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (NoSuchMethodException fault) {
      giveUp("has a main that is not the usual public static one");
    } catch (ReflectiveOperationException fault) {
      throw new Error(fault);
    }
  }

  /** Keeps the case's output so far. Anything written later is lost, as after System.exit. */
  private static synchronized void takeOutput() {
    if (output != null) return;
    try {
      output = read(new File(stem + ".out").isFile() ? stem + ".out" : DESCRIPTORS + 1);
    } catch (IOException fault) {
      giveUp("has an output that cannot be read");
    }
  }

  private static void readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) {
        readClasses(file, name + ".");
      } else if (name.endsWith(".class")) {
        classes.put(name.substring(0, name.length() - 6), JugbaseClassFile.adapt(read(file.getPath())));
      }
    }
  }

  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    Constructor<FileDescriptor> make = FileDescriptor.class.getDeclaredConstructor(int.class);
    make.setAccessible(true);
    return make.newInstance(number);
  }

  private static byte[] read(String path) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
      byte[] bytes = new byte[(int) file.length()];
      file.readFully(bytes);
      return bytes;
    }
  }

  private static void write(String path, byte[] bytes) throws IOException {
    try (OutputStream file = new FileOutputStream(path)) {
      file.write(bytes);
    }
  }

  private static void writeRecord(byte[] bytes, int microseconds) throws IOException {
    ByteBuffer record = ByteBuffer.allocate(8 + bytes.length).order(ByteOrder.nativeOrder());
    results.write(record.putInt(bytes.length).putInt(microseconds).put(bytes).array());
  }

  /** Ends the process. In the report, `reason` follows the word "it". */
  static void giveUp(String reason) {
    try {
      writeRecord(reason.getBytes(StandardCharsets.UTF_8), GIVES_UP);
    } catch (IOException ignored) {
      // Even without a reason, the exit status sends the case to a plain process.
    }
    Runtime.getRuntime().halt(1);
  }
}
