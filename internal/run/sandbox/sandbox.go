// Package sandbox confines a stranger's program on Linux, with no privilege and no
// set-up: Landlock for files, seccomp for signals and the other ways out, and rlimits.
package sandbox

import (
	"path/filepath"
	"slices"
	"strings"
)

// Rules say what a program may touch, beside the folder that it runs in.
type Rules struct {
	Read  []string // files and folders that it may read and run
	Bytes int64    // that its folder may hold
}

// More limits for one run. Package process watches them, and Rules.Bytes.
const (
	MostTasks   = 256 // processes and threads
	MostFiles   = 5000
	MostNesting = 100 // folders within each other
)

// system has what any program may read. It leaves out most of /etc, which has secrets
// when the grader is root, and such places as /usr/src, where a class may lie.
const system = "/bin /lib* /etc/ld.so.cache /etc/ld-musl* /etc/localtime /etc/java* /etc/python3* /etc/clang* /etc/crypto-policies " +
	"/etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu"

// installed has the parts of a folder that tools are installed in. The folder itself may be a home.
const installed = "bin lib* include share/go* share/java* share/nodejs share/locale conf pyvenv.cfg *-linux-gnu " +
	"pkg/tool pkg/include go.env VERSION ssl/openssl.cnf"

// Toolchain returns what must be readable for the tools at the given paths to run.
func Toolchain(tools ...string) (paths []string) {
	patterns, prefixes := strings.Fields(system), []string{"/usr", "/usr/local"}
	for _, tool := range tools {
		target, _ := filepath.EvalSymlinks(tool) // it was found, and a virtual environment needs both places
		for _, path := range []string{tool, target} {
			paths = append(paths, path)
			if bin := filepath.Dir(path); filepath.Base(bin) == "bin" {
				prefixes = append(prefixes, filepath.Dir(bin))
			}
		}
	}
	for _, prefix := range prefixes {
		for part := range strings.FieldsSeq(installed) {
			patterns = append(patterns, filepath.Join(prefix, part))
		}
	}
	for _, pattern := range patterns {
		found, _ := filepath.Glob(pattern) // a bad pattern grants nothing
		paths = append(paths, found...)
	}
	return slices.Compact(slices.Sorted(slices.Values(paths)))
}

// CanRead reports whether every confined program may read a folder, since it lies among the system's own.
func CanRead(dir string) bool {
	real, _ := filepath.EvalSymlinks(dir) // then nobody can
	real, _ = filepath.Abs(real)
	return slices.ContainsFunc(Toolchain(), func(path string) bool { return strings.HasPrefix(real+"/", path+"/") })
}
