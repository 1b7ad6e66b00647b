package language

import (
	"fmt"
	"regexp"
	"slices"
)

// An obstacle is something about this machine that can make a right program fail.

// lacks are what a toolchain says of a thing that another machine's may have.
var lacks = []hint{
	{
		pattern:  `(?:No module named|Cannot find (?:module|package)) '([^'\n]{1,60})'`,
		sentence: "It needs the module $1, which is not installed here, or only for one user.",
	},
	{
		pattern:  `(?:missing crate|find crate for|unlinked crate|undeclared crate or module) .(\w{1,60})`,
		sentence: "It may need the crate $1, but only Rust's standard library is here.",
	},
	{
		pattern: `(?:is|are) (?:a )?preview feature|not supported in -source|requires go1\.\d+ or later|` +
			`error\[E0658\]|Rust 2024 or later`,
		sentence: "It needs a newer version of its language than this machine has.",
	},
}

// shortages are what compilers and programs say when the machine has run out of something.
var shortages = []hint{{
	pattern: `(?i)Resource temporarily unavailable|unable to create (?:new )?native thread|can't start new thread|` +
		`failed to create new OS thread|pthread_create|No space left on device|Disk quota exceeded|Too many open files|` +
		`File size limit exceeded|File too large|Cannot allocate memory|virtual memory exhausted|signal terminated program`,
	sentence: "It met a limit of this machine or of the sandbox ($0).",
}}

const sandboxDenies = "The sandbox denies "

var denials = []hint{
	{
		pattern:  `[/\\](multiprocessing)[/\\]`,
		sentence: sandboxDenies + "the shared memory that $1 needs.",
	},
	{
		pattern:  `(?i)(Permission denied|Operation not permitted|Function not implemented|AccessDenied)`,
		sentence: sandboxDenies + "something that it tries ($1).",
	},
}

// silentlyDenied matches what fails in the sandbox with no words, unless the program prints some.
const silentlyDenied = `^(tmpfile|tmpnam|shm_open|shmget|sem_open|mkfifo|["']/(?:var/)?tmp/.*|["']/dev/shm/.*)$`

// Obstacle returns a sentence if a program's failure may be this machine's doing,
// and otherwise "". The words are its compiler's, or its own standard error.
func Obstacle(setup Setup, words string) string {
	if sentence := firstHint(slices.Concat(lacks, shortages), words); sentence != "" {
		return sentence
	}
	if !setup.Sandbox {
		return ""
	}
	return firstHint(denials, words)
}

// DeniedCall returns a sentence if the program uses something that the sandbox denies silently.
func (p *Program) DeniedCall() string {
	if !p.Sandbox {
		return ""
	}
	isDenied := regexp.MustCompile(silentlyDenied).MatchString
	for _, f := range p.Files {
		for _, t := range p.Tokens(f.Text) {
			if isDenied(t.Text) {
				return fmt.Sprintf("%s%.40s, which line %d uses.", sandboxDenies, t.Text, t.Line)
			}
		}
	}
	return ""
}
