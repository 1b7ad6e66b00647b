package sandbox

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// landlockVersion is the kernel's ABI version, or 0 if it has no Landlock.
var landlockVersion = sync.OnceValue(func() int {
	version, _ := ll.LandlockGetABIVersion() // with an error there is none
	return version
})

// Check returns an error unless this system can confine files, network and signals.
func Check() error {
	if landlockVersion() < 1 {
		return errors.New("this Linux has no Landlock, which came with 5.13 and can be turned off")
	}
	if !hasSeccomp() {
		return errors.New("this Linux has no seccomp filter, or curling has none for its processor")
	}
	return nil
}

// The grader starts itself again under this name, as a launcher that confines itself
// and then becomes the program. Its arguments are the bytes allowed, Landlock's version,
// the paths that may be read, "--", and the command.
// If it fails, it says why on the file after standard error.
const launcher, complaints = "curling-sandbox", 3

// Wrap changes a command so that it runs confined to its folder. Once it has been
// started, or could not be, call confined: that waits until the program itself runs.
func (r Rules) Wrap(cmd *exec.Cmd) (confined func() error, err error) {
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	settings := []string{launcher, fmt.Sprint(r.Bytes), fmt.Sprint(landlockVersion())}
	cmd.Args = slices.Concat(settings, r.Read, []string{"--", cmd.Path}, cmd.Args[1:])
	cmd.Path, cmd.ExtraFiles = "/proc/self/exe", []*os.File{theirs}
	return func() error {
		defer ours.Close()
		_ = theirs.Close() // nothing was written to it here
		if words, _ := io.ReadAll(ours); len(words) > 0 {
			return fmt.Errorf("the sandbox could not start it: %s", words)
		}
		return nil
	}, nil
}

// Go runs this on the main thread, which is the one that the limits are put on.
func init() {
	if len(os.Args) < 2 || os.Args[0] != launcher {
		return
	}
	syscall.CloseOnExec(complaints)
	bytes, _ := strconv.ParseUint(os.Args[1], 10, 64) // Wrap wrote it
	version, _ := strconv.Atoi(os.Args[2])
	end := slices.Index(os.Args, "--")
	err := confine(os.Args[3:end], bytes, version)
	if err == nil {
		err = syscall.Exec(os.Args[end+1], os.Args[end+1:], os.Environ())
	}
	fmt.Fprint(os.NewFile(complaints, ""), err)
	os.Exit(1)
}

func confine(read []string, bytes uint64, version int) error {
	const mostOpenFiles = 1024
	var noCapabilities [2]unix.CapUserData
	return errors.Join(
		lowerLimit(unix.RLIMIT_NOFILE, mostOpenFiles),
		lowerLimit(unix.RLIMIT_FSIZE, bytes),
		lowerLimit(unix.RLIMIT_CORE, 0),
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), // orphans stay among its descendants, where they are counted
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		restrictFiles(read, version),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		filterSystemCalls(),
	)
}

// lowerLimit sets a limit, unless the one that we were given is lower still.
func lowerLimit(resource int, most uint64) error {
	var given unix.Rlimit
	if err := unix.Getrlimit(resource, &given); err != nil {
		return err
	}
	most = min(most, given.Max)
	return unix.Setrlimit(resource, &unix.Rlimit{Cur: most, Max: most})
}

// restrictFiles also keeps tracing inside. The address sanitizer needs /proc/self.
func restrictFiles(read []string, version int) error {
	const firstWithTruncation = 3
	var write landlock.AccessFSSet = ll.AccessFSReadFile | ll.AccessFSReadDir | ll.AccessFSExecute |
		ll.AccessFSWriteFile | ll.AccessFSMakeReg | ll.AccessFSMakeDir | ll.AccessFSRemoveFile | ll.AccessFSRemoveDir
	if version >= firstWithTruncation {
		write |= ll.AccessFSTruncate
	}
	rules := []landlock.Rule{landlock.PathAccess(write, "."), landlock.RWFiles("/dev/null"), landlock.RODirs("/proc/self")}
	for _, path := range read {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	configs := []landlock.Config{landlock.V1, landlock.V2, landlock.V3, landlock.V4, landlock.V5, landlock.V6}
	if version < 1 {
		return errors.New("there is no Landlock")
	}
	ruleset, flags, err := configs[min(version, len(configs))-1].BestEffort().NewRulesetFD(rules...)
	if err != nil {
		return err
	}
	return ll.LandlockRestrictSelf(ruleset, flags)
}
