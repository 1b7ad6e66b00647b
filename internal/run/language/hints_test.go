package language

import (
	"strings"
	"testing"
)

// The words are given, and not got from a compiler, since MinGW has some of these headers.
func TestCausesAreNamedFromTheWords(t *testing.T) {
	for words, want := range map[string]string{
		"a.c:1:10: fatal error: conio.h: No such file or directory":             "conio.h exists only on Windows",
		"a.cpp:1:10: fatal error: 'stdafx.h' file not found":                    "stdafx.h belongs to a Visual Studio",
		"targetver.h:1:10: fatal error: SDKDDKVer.h: No such file or directory": "SDKDDKVer.h belongs to",
		"a.c:1:10: fatal error: 'iostream' file not found":                      "This is C++",
		"undefined reference to `scanf_s'":                                      "scanf_s exists only",
		"FileNotFoundError: [Errno 2] No such file or directory: 'd.x'":         "It opens the file d.x,",
	} {
		if got := Hint(words); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q", words, got)
		}
	}
	if got := Hint("a.c:1:10: fatal error: board.h: No such file or directory"); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyASandboxIsBlamedForADenial(t *testing.T) {
	const denied = "PermissionError: [Errno 13] Permission denied"
	if with, without := Obstacle(Setup{Sandbox: true}, denied), Obstacle(Setup{}, denied); with == "" || without != "" {
		t.Errorf("got %q and %q", with, without)
	}
}
