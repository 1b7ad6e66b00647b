package explain

import (
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite/check"
)

// usualCauses has what most often makes a program in some language fail a check.
var usualCauses = map[string]map[string]string{
	check.Edge: {
		language.Python: "In Python an index of -1 is the last element, and raises no IndexError.",
		language.JavaScript: "In JavaScript a cell beyond the end of a row is undefined, which equals no number, " +
			"and a row beyond the board throws a TypeError.",
		language.C:   "In C an index outside an array reads whatever lies there, and seldom crashes.",
		language.CPP: "In C++ an index outside an array or a vector reads whatever lies there, and seldom crashes.",
	},
	check.OwnBoard: {
		language.Python:     "In Python board[:], list(board) and board.copy() are shallow copies, which share their rows.",
		language.Java:       "In Java clone() and Arrays.copyOf make shallow copies of a table, which share their rows.",
		language.JavaScript: "In JavaScript slice() and [...board] are shallow copies, which share their rows.",
		language.Go:         "In Go copy and slices.Clone make shallow copies of a table, which share their rows.",
	},
}

// addUsualCauses speaks of the program's language, and points to the lines that look like its usual causes.
func (q *inquiry) addUsualCauses(c *FailedCheck) {
	if q.runner.Program == nil {
		return
	}
	name := q.runner.Program.Name
	c.UsualCause = usualCauses[c.Name][name]
	for _, f := range q.code {
		tokens := q.runner.Program.Tokens(f.Text)
		pointTo := func(line int, message string) {
			if line > 0 {
				c.Suspects = append(c.Suspects, language.Finding{File: f.Name, Line: line, Message: message, Code: f.Line(line)})
			}
		}
		if c.Name == check.OwnBoard && c.UsualCause != "" {
			pointTo(tokens.ShallowCopy(), "this looks like a shallow copy, which shares its rows; copy each row")
		}
		if name == language.JavaScript && c.Name != check.Edge {
			const message = "this seems to set a variable that no let or const declares, so all calls of a recursion share it"
			pointTo(tokens.UndeclaredVariable(), message)
		}
	}
}
