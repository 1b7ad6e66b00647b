package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// How soon, and then how often, a program is looked at.
const firstLook, laterLooks = 500 * time.Microsecond, 10 * time.Millisecond

// A group is a program and its children: a job object, which ends them all when it
// is closed, even if that is because we were ended ourselves.
type group struct{ job windows.Handle }

// startGroup starts cmd suspended, so that it is in its job before it can have a child.
func startGroup(cmd *exec.Cmd) (group, error) {
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // mine means mine.exe in this folder, as it does to the shell
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return group{}, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
		err = cmd.Start()
	}
	if err != nil {
		return group{}, errors.Join(err, windows.CloseHandle(job))
	}
	var joinErr error
	err = cmd.Process.WithHandle(func(process uintptr) { joinErr = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	if err = errors.Join(err, joinErr, resume(cmd.Process.Pid)); err != nil {
		return group{}, errors.Join(err, cmd.Process.Kill(), windows.CloseHandle(job))
	}
	return group{job}, nil
}

// resume starts the only thread of a process that was created suspended.
func resume(pid int) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(threads) //nolint:errcheck // it was only read
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(threads, &entry); err == nil; err = windows.Thread32Next(threads, &entry) {
		if int(entry.OwnerProcessID) != pid {
			continue
		}
		thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
		if err != nil {
			return err
		}
		_, err = windows.ResumeThread(thread)
		return errors.Join(err, windows.CloseHandle(thread))
	}
	return err
}

// kill leaves the job open, so that its figures can still be asked for.
func (g group) kill() {
	_ = windows.TerminateJobObject(g.job, 1) // all may have ended
}

// release closes the job. Nothing may use the group afterwards.
func (g group) release() {
	_ = windows.CloseHandle(g.job)
}

// resident returns the job's peak of committed memory, the nearest that a job keeps.
func (g group) resident() int64 {
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil) // on failure the figures stay 0
	return int64(info.PeakJobMemoryUsed)
}

func (g group) processorTime() time.Duration {
	var info struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64 // in units of 100 ns
		_            [4]int64
	}
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)), nil) // on failure the figures stay 0
	return time.Duration(info.user+info.kernel) * 100
}

// limitProcessor does nothing, since the job ends with us anyway.
func (group) limitProcessor(time.Duration) {}

func (g group) finalPeak(*os.ProcessState) int64 { return g.resident() }

var exceptions = map[uint32]string{
	0xC0000005: "access violation", 0xC00000FD: "stack overflow", 0xC0000094: "division by zero", 0xC0000409: "stack buffer overrun, or abort",
}

func killerOf(state *os.ProcessState) string {
	code := uint32(state.ExitCode())
	if name, known := exceptions[code]; known {
		return fmt.Sprintf("exception 0x%08X (%s)", code, name)
	}
	return ""
}

// tasksAndHiddenBytes is needed only in a sandbox, which this system lacks.
func (group) tasksAndHiddenBytes() (int, int64) { return 0, 0 }
