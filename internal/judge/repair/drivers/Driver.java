package curling;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles and runs many edited copies of a Java program. The arguments are the
 * program's classes, its main class, the number of copies, and each stage's time in
 * milliseconds. The copies and the stages are in this folder.
 */
public final class Driver {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);
    private static volatile long deadline;

    /** The copies call this in every loop and method, since a thread cannot be stopped from outside. */
    public static boolean tick() {
        if (System.nanoTime() > deadline) throw new Error("out of time");
        return true;
    }

    /** The copies call this for System.exit. */
    public static void exit(int code) {
        throw new Error("exit " + code);
    }

    private static String read(String name) throws IOException {
        return new String(Files.readAllBytes(new File(name).toPath()), StandardCharsets.UTF_8);
    }

    private static boolean compiles(int number, String classes) throws IOException {
        String text = read(number + ".copy");
        SimpleJavaFileObject source = new SimpleJavaFileObject(URI.create("copy:///Copy.java"), SimpleJavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean lenient) {
                return text;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        String[] options = {"-proc:none", "-g:none", "-XDstringConcat=inline", "-d", "copy", "-cp", classes + File.pathSeparator + "."};
        return COMPILER.getTask(new StringWriter(), FILES, null, Arrays.asList(options), null, Arrays.asList(source)).call();
    }

    private static boolean passes(String classes, String mainClass, int stage, long milliseconds) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(read(stage + ".in").getBytes(StandardCharsets.UTF_8)));
        System.setOut(new PrintStream(output));
        URL[] path = {new File("copy").toURI().toURL(), new File(classes).toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path)) { // a new one, for new static fields
            deadline = System.nanoTime() + milliseconds * 1_000_000;
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | Error failure) {
            if (!String.valueOf(failure.getCause()).endsWith("exit 0")) return false;
        }
        return Arrays.equals(output.toString().trim().split("\\s+"), read(stage + ".ans").trim().split("\\s+"));
    }

    public static void main(String[] args) throws Exception {
        PrintStream results = System.out;
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        new File("copy").mkdir();
        final int firstTime = 3;
        for (int number = 0; number < Integer.parseInt(args[2]); number++) {
            int stage = 0;
            boolean compiled = compiles(number, args[0]);
            while (compiled && firstTime + stage < args.length && passes(args[0], args[1], stage, Long.parseLong(args[firstTime + stage]))) stage++;
            results.println(number + " " + stage);
        }
        Runtime.getRuntime().halt(0);
    }
}
