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

// cannotStart words the failure to start a command, with a hint at the cure.
func cannotStart(name string, err error) error {
	info, statErr := os.Stat(name)
	ending := strings.ToLower(filepath.Ext(name))
	known := language.Known(name)
	switch {
	case statErr != nil && strings.Contains(name, " "):
		const sentence = "%q: no such program; no shell is used, " +
			"so give the command and its arguments without quotes around them all"
		return fmt.Errorf(sentence, name)
	case statErr != nil:
		return fmt.Errorf("%s: no such program; check the name, and compile it first if need be", name)
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name the program in it", name)
	case language.Of(name) != nil:
		return fmt.Errorf("%s is a source file, not a program; leave out the --: curling judge %[1]s", name)
	case known != nil:
		return fmt.Errorf("%s is %s, which curling does not build; run %s", name, known.Name, known.ByHand(name))
	case ending != "" && ending != ".exe" && info.Mode()&0o111 == 0:
		const sentence = "%s: the endings that can be built are %s; " +
			"for another language, build it yourself or name its interpreter: curling judge -- COMMAND"
		return fmt.Errorf(sentence, name, language.Endings())
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot):
		return fmt.Errorf("%s: no such program on the PATH; for the one in this folder, write ./%[1]s", name)
	}
	const sentence = "%w; if %s is a source file, compile it or name its interpreter, " +
		"and if it is a program, make it executable"
	return fmt.Errorf(sentence, err, name)
}
