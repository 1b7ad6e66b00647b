package sandbox

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// Available says whether this system has any sandbox.
const Available = true

// Gaps returns what a submission can do here all the same, by what the kernel says it has.
func Gaps() []string {
	version, _ := ll.LandlockGetABIVersion() // with an error there is none
	return gaps(version, hasSeccomp())
}

func gaps(landlockVersion int, seccomp bool) (found []string) {
	const files, signals = 1, 6 // the versions that first cover them
	if landlockVersion < files {
		found = append(found, "read, change and remove your files and other students', and read your programs' memory and environment (Landlock is off, or older than Linux 5.13)")
	}
	if landlockVersion < signals {
		found = append(found, "send signals to your programs and other students' (that takes Landlock in Linux 6.12)")
	}
	if !seccomp {
		found = append(found, "use the network, empty your files or change their modes and times, and leave processes running (there is no seccomp filter)")
	}
	return found
}

// The grader starts itself again under this name, as a launcher that confines itself
// and then becomes the program. Its arguments are the bytes allowed, the paths that may
// be read, "--", and the command. If it fails, it says why on the file after standard error.
const launcher, complaints = "curling-sandbox", 3

// Wrap changes a command so that it runs confined to its folder. Once it has been
// started, or could not be, call confined: that waits until the program itself runs.
func (r Rules) Wrap(cmd *exec.Cmd) (confined func() error, err error) {
	ours, theirs, err := os.Pipe()
	cmd.Args = slices.Concat([]string{launcher, fmt.Sprint(r.Bytes)}, r.Read, []string{"--", cmd.Path}, cmd.Args[1:])
	cmd.Path, cmd.ExtraFiles = "/proc/self/exe", []*os.File{theirs}
	return func() error {
		defer ours.Close()
		_ = theirs.Close() // nothing was written to it here
		if words, _ := io.ReadAll(ours); len(words) > 0 {
			return fmt.Errorf("the sandbox could not start it: %s; --sandbox=false goes without", words)
		}
		return nil
	}, err
}

// Go runs this on the main thread, which is the one that the limits are put on.
func init() {
	if len(os.Args) < 2 || os.Args[0] != launcher {
		return
	}
	syscall.CloseOnExec(complaints)
	bytes, _ := strconv.ParseUint(os.Args[1], 10, 64) // Wrap wrote it
	end := slices.Index(os.Args, "--")
	err := confine(os.Args[2:end], bytes)
	if err == nil {
		err = syscall.Exec(os.Args[end+1], os.Args[end+1:], os.Environ())
	}
	fmt.Fprint(os.NewFile(complaints, ""), err)
	os.Exit(1)
}

func confine(read []string, bytes uint64) error {
	const mostOpenFiles = 1024
	limit := func(resource int, most uint64) error {
		return unix.Setrlimit(resource, &unix.Rlimit{Cur: most, Max: most})
	}
	var noCapabilities [2]unix.CapUserData
	_ = limit(unix.RLIMIT_NOFILE, mostOpenFiles) // then it is lower already
	return errors.Join(
		limit(unix.RLIMIT_FSIZE, bytes),
		limit(unix.RLIMIT_CORE, 0),
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), // orphans stay among its descendants, where they are counted
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		restrictFiles(read),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		filterSystemCalls(),
	)
}

// restrictFiles also keeps signals and tracing inside. The address sanitizer needs /proc/self.
func restrictFiles(read []string) error {
	const write = ll.AccessFSReadFile | ll.AccessFSReadDir | ll.AccessFSExecute | ll.AccessFSWriteFile | ll.AccessFSTruncate |
		ll.AccessFSMakeReg | ll.AccessFSMakeDir | ll.AccessFSRemoveFile | ll.AccessFSRemoveDir
	rules := []landlock.Rule{landlock.PathAccess(write, "."), landlock.RWFiles("/dev/null"), landlock.RODirs("/proc/self")}
	for _, path := range read {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	ruleset, flags, err := landlock.V6.BestEffort().NewRulesetFD(rules...)
	if err != nil || ruleset < 0 { // Gaps has said that there is no Landlock
		return err
	}
	return ll.LandlockRestrictSelf(ruleset, flags)
}
