package export

import (
	"embed"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
)

//go:embed handout
var handoutFiles embed.FS

// Handout returns what a class may have: the task, the sample and starter files, and no other board or solution.
func Handout() Layout {
	sample := suite.Sample()
	latex, _ := icpcFiles.ReadFile("icpc/problem_statement/problem.en.tex") // it is embedded
	l := Layout{
		"statement.html": statementPage(string(latex), sample),
		"sample.in":      string(grid.ContestFile(sample.Boards)),
		"sample.out":     answerText(sample),
	}
	l.addEmbedded(handoutFiles, "handout")
	return l
}
