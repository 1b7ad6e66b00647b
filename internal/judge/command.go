package judge

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// howToRun says, for the ending of a source file, what to do with file FILE,
// whose name without the ending is NAME.
var howToRun = map[string]string{
	".c":     "compile it first: gcc -O2 -o NAME FILE, then curling judge -- ./NAME",
	".cc":    compileCPP,
	".cpp":   compileCPP,
	".cxx":   compileCPP,
	".go":    "compile it first: go build -o NAME FILE, then curling judge -- ./NAME",
	".rs":    "compile it first: rustc -O FILE, then curling judge -- ./NAME",
	".java":  "compile it first: javac -d . FILE, then curling judge -- java NAME",
	".class": "name its interpreter: curling judge -- java NAME",
	".jar":   "name its interpreter: curling judge -- java -jar FILE",
	".js":    "name its interpreter: curling judge -- node FILE",
	".py":    "name its interpreter: curling judge -- python3 FILE",
	".rb":    "name its interpreter: curling judge -- ruby FILE",
	".sh":    "name its interpreter: curling judge -- sh FILE",
}

const compileCPP = "compile it first: g++ -O2 -o NAME FILE, then curling judge -- ./NAME"

// cannotStart words the failure to start a command, with a hint at the cure.
func cannotStart(name string, err error) error {
	info, statErr := os.Stat(name)
	ending := filepath.Ext(name)
	hint, source := howToRun[strings.ToLower(ending)]
	switch {
	case statErr != nil && strings.Contains(name, " "):
		return fmt.Errorf("%q: no such program; no shell is used, so give the command and its arguments without quotes around them all", name)
	case statErr != nil:
		return fmt.Errorf("%s: no such program; check the name, and compile it first if need be", name)
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name the program in it", name)
	case source:
		fill := strings.NewReplacer("FILE", name, "NAME", strings.TrimSuffix(filepath.Base(name), ending))
		return fmt.Errorf("%s is a source file, not a program; %s", name, fill.Replace(hint))
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot):
		return fmt.Errorf("%s: no such program on the PATH; for the one in this folder, write ./%[1]s", name)
	}
	return fmt.Errorf("%w; if %s is a source file, compile it or name its interpreter, and if it is a program, make it executable", err, name)
}
