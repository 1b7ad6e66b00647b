package process

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/curling/curling/internal/run/sandbox"
)

// How soon, and then how often, a program is looked at.
const firstLook, laterLooks = 500 * time.Microsecond, 20 * time.Millisecond

// members returns the program and its descendants that are alive, and counts their
// threads. It stops well past any number that is allowed, since they may be multiplying.
func (g group) members() (pids []string, threads int) {
	pids = []string{fmt.Sprint(g.leader.Pid)}
	for i := 0; i < len(pids) && threads < 2*sandbox.MostTasks; i++ {
		tasks := pathsIn("/proc/" + pids[i] + "/task")
		threads += len(tasks)
		for _, task := range tasks {
			children, _ := os.ReadFile(task + "/children") // the thread may have ended
			pids = append(pids, strings.Fields(string(children))...)
		}
	}
	return pids, threads
}

// pathsIn lists a folder of a process, and returns nothing if that has ended.
func pathsIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		paths = append(paths, dir+"/"+entry.Name())
	}
	return paths
}

// tasksAndHiddenBytes counts the threads, and the bytes of files that were removed but are still open.
func (g group) tasksAndHiddenBytes() (tasks int, bytes int64) {
	pids, tasks := g.members()
	sizes := map[uint64]int64{} // by inode
	for _, pid := range pids[:min(len(pids), sandbox.MostTasks)] {
		for _, file := range pathsIn("/proc/" + pid + "/fd") {
			var stat unix.Stat_t
			if unix.Stat(file, &stat) == nil && stat.Nlink == 0 {
				bytes, sizes[stat.Ino] = bytes+stat.Size-sizes[stat.Ino], stat.Size
			}
		}
	}
	return tasks, bytes
}

// resident adds up the peaks of the members.
func (g group) resident() (total int64) {
	pids, _ := g.members()
	for _, pid := range pids {
		total += peakOf(pid)
	}
	return total
}

// processorTime adds up that of the members, and of their children that have ended.
func (g group) processorTime() (total time.Duration) {
	const firstTime, times, tick = 11, 4, 10 * time.Millisecond // as proc_pid_stat(5) lists them after the name
	pids, _ := g.members()
	for _, pid := range pids {
		stat, _ := os.ReadFile("/proc/" + pid + "/stat") // it may have ended
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		for i := firstTime; i < min(len(fields), firstTime+times); i++ {
			ticks, _ := strconv.Atoi(fields[i])
			total += time.Duration(ticks) * tick
		}
	}
	return total
}

// limitProcessor has the kernel end the program even if we are no longer there to.
func (g group) limitProcessor(most time.Duration) {
	seconds := uint64(most/time.Second) + 1
	_ = unix.Prlimit(g.leader.Pid, unix.RLIMIT_CPU, &unix.Rlimit{Cur: seconds, Max: seconds}, nil) // it may have ended
}

// peakOf returns 0 for a process that has ended.
func peakOf(pid string) (kib int64) {
	status, _ := os.ReadFile("/proc/" + pid + "/status")
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(line, &kib)
	return kib << 10
}

// finalPeak catches what came after the last look. Linux starts this figure at the
// peak of the parent, so it tells nothing unless it is higher than that.
func (group) finalPeak(state *os.ProcessState) int64 {
	if state == nil {
		return 0
	}
	const slack = 2 << 20 // the kernel's counts are not exact
	usage := state.SysUsage().(*syscall.Rusage)
	peak := int64(usage.Maxrss) << 10 //nolint:unconvert // it has 32 bits on some systems
	if peak > peakOf("self")+slack {
		return peak
	}
	return 0
}
