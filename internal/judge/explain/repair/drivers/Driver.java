package curling;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.Arrays;

/**
 * Runs many edited copies of a Java program, each compiled into a package of its own.
 * The arguments are the main class, and each stage's time in milliseconds.
 */
public final class Driver {
    private static volatile long deadline;

    /** Lets the copies share the driver, and no other class of ours. */
    private static final ClassLoader ONLY_DRIVER = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.equals(Driver.class.getName()) ? Driver.class : super.findClass(name);
        }
    };

    /** The copies call this in every loop and method, since a thread cannot be stopped from outside. */
    public static boolean tick() {
        if (System.nanoTime() > deadline) throw new Error("out of time");
        return true;
    }

    /** The copies call this for System.exit. */
    public static void exit(int code) {
        throw new Error("exit " + code);
    }

    private static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main = Arrays.stream(program.getDeclaredMethods()).filter(m -> m.getName().equals("main")).findFirst().get();
        main.setAccessible(true);
        Object self = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> make = program.getDeclaredConstructor();
            make.setAccessible(true);
            self = make.newInstance();
        }
        main.invoke(self, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }

    private static boolean passes(String mainClass, int stage, long milliseconds) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(new File(stage + ".in").toPath())));
        System.setOut(new PrintStream(output));
        URL[] path = {new File("classes").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ONLY_DRIVER)) { // a new one, for new static fields
            deadline = System.nanoTime() + milliseconds * 1_000_000;
            callMain(loader.loadClass(mainClass));
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            if (!String.valueOf(failure.getCause()).endsWith("exit 0")) return false;
        }
        String answers = new String(Files.readAllBytes(new File(stage + ".ans").toPath()));
        return Arrays.equals(output.toString().trim().split("\\s+"), answers.split(" "));
    }

    public static void main(String[] args) throws Exception {
        PrintStream results = System.out;
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        String mainClass = args[0].substring(args[0].lastIndexOf('.') + 1);
        for (String file : Files.readAllLines(new File("copies").toPath())) {
            String copy = file.replace(".java", "");
            int stage = 0;
            while (stage + 1 < args.length && passes(copy + "." + mainClass, stage, Long.parseLong(args[stage + 1]))) stage++;
            results.println(copy.replace("copy", "copy ") + " passed " + stage);
        }
        Runtime.getRuntime().halt(0);
    }
}
