package language

import (
	"fmt"
	"regexp"
)

// An obstacle is something about this machine that can make a right program fail.

var missingModules = []hint{{
	pattern:  `(?:No module named|Cannot find (?:module|package)) '([^'\n]{1,60})'`,
	sentence: "It needs the module $1, which is not installed here, or only for one user.",
}}

const sandboxDenies = "The sandbox denies "

var denials = []hint{
	{
		pattern:  `[/\\](multiprocessing)[/\\]`,
		sentence: sandboxDenies + "the shared memory that $1 needs.",
	},
	{
		pattern:  `The sandbox stopped the compiler: it .*`,
		sentence: "$0",
	},
	{
		pattern:  `(?i)File size limit exceeded|File too large`,
		sentence: sandboxDenies + "so large a file, such as an array of hundreds of MB with initial values makes.",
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
	if sentence := firstHint(missingModules, words); sentence != "" {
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
