package run

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/curling/curling/internal/run/language"
)

// howToRun says what to do with FILE, whose name without its ending is NAME, for
// the endings that package language does not build.
var howToRun = map[string]string{
	".rs":    "compile it first: rustc -O FILE, then curling judge -- ./NAME",
	".class": "name its interpreter: curling judge -- java NAME",
	".jar":   "name its interpreter: curling judge -- java -jar FILE",
	".rb":    "name its interpreter: curling judge -- ruby FILE",
	".sh":    "name its interpreter: curling judge -- sh FILE",
}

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
	case language.Of(name) != nil:
		return fmt.Errorf("%s is a source file, not a program; leave out the --: curling judge %[1]s", name)
	case source:
		fill := strings.NewReplacer("FILE", name, "NAME", strings.TrimSuffix(filepath.Base(name), ending))
		return fmt.Errorf("%s is a source file, not a program; %s", name, fill.Replace(hint))
	case ending != "" && !strings.EqualFold(ending, ".exe") && info.Mode()&0o111 == 0:
		return fmt.Errorf("%s: the endings that can be built are %s; for another language, build it yourself or name its interpreter: curling judge -- COMMAND", name, language.Endings())
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot):
		return fmt.Errorf("%s: no such program on the PATH; for the one in this folder, write ./%[1]s", name)
	}
	return fmt.Errorf("%w; if %s is a source file, compile it or name its interpreter, and if it is a program, make it executable", err, name)
}
