/** Records the calls of an instrumented Java program on its standard output. */
final class CurlingRecorder {
    private static int calls;

    static void enter(int function, int file, Object... arguments) {
        if (++calls > 3000) {
            System.out.println("\n@cut");
            Runtime.getRuntime().halt(0);
        }
        StackTraceElement[] frames = new Throwable().getStackTrace();
        int depth = 0;
        for (int i = 2; i < frames.length; i++) {
            if (frames[i].getMethodName().equals(frames[1].getMethodName())) depth++;
        }
        boolean sameFile = String.valueOf(frames[2].getFileName()).equals(frames[1].getFileName());
        StringBuilder line = new StringBuilder("\n@call " + function + " " + depth + " " + file);
        line.append(' ').append(sameFile ? frames[2].getLineNumber() : 0);
        for (Object argument : arguments) append(line, argument);
        System.out.println(line);
    }

    /** Appends a number, or the numbers in a pair or an object, which may be a position. */
    private static void append(StringBuilder line, Object argument) {
        if (argument instanceof Number) {
            line.append(' ').append(((Number) argument).intValue());
        } else if (argument instanceof int[] && ((int[]) argument).length == 2) {
            for (int number : (int[]) argument) append(line, number);
        } else if (argument != null) {
            for (java.lang.reflect.Field field : argument.getClass().getDeclaredFields()) {
                try {
                    field.setAccessible(true);
                    if (field.getType() == int.class) append(line, field.get(argument));
                } catch (IllegalAccessException | RuntimeException closed) {
                    return;
                }
            }
        }
    }
}
