package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/curling/curling/internal/words"
)

// A row has the words for one submission. Its numbers are empty if it never ran.
type row struct{ name, language, verdict, passed, seconds, mib, mistake string }

func (s *Submission) row() row {
	r := row{name: words.Printable(s.Name), verdict: "no_source", passed: "0"}
	if s.Source != nil {
		r.language = s.Source.Name
	}
	if s.IsOurFault() {
		r.verdict = "not_judged"
	}
	if s.Err != nil {
		return r
	}
	r.verdict, r.passed = string(s.Report.Verdict), fmt.Sprint(s.Report.Files)
	if s.Report.PeakSeconds > 0 {
		r.seconds, r.mib = fmt.Sprintf("%.2f", s.Report.PeakSeconds), fmt.Sprintf("%.1f", s.Report.PeakMiB)
	}
	var names []string
	for _, m := range s.Report.Mistakes {
		names = append(names, m.Name)
	}
	r.mistake = strings.Join(names, ", ")
	return r
}

// WriteTable writes a line for each submission, which was judged on so many files.
func WriteTable(w io.Writer, class []*Submission, files int) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "name\tlanguage\tverdict\tfiles passed\ttime\tmemory\tmistake")
	with := func(number, unit string) string {
		if number == "" {
			return "-"
		}
		return number + unit
	}
	for _, s := range class {
		r := s.row()
		fmt.Fprintf(table, "%s\t%s\t%s\t%s/%d\t%s\t%s\t%s\n",
			r.name, cmp.Or(r.language, "-"), r.verdict, r.passed, files, with(r.seconds, " s"), with(r.mib, " MiB"), cmp.Or(r.mistake, "-"))
	}
	return table.Flush()
}

// WriteCSV writes the table for a spreadsheet. The files passed have two columns,
// since 3/34 would be taken for a date.
func WriteCSV(w io.Writer, class []*Submission, files int) error {
	rows := [][]string{{"name", "language", "verdict", "files_passed", "files", "seconds", "memory_mib", "mistake"}}
	for _, s := range class {
		r := s.row()
		rows = append(rows, []string{asText(r.name), r.language, r.verdict, r.passed, fmt.Sprint(files), r.seconds, r.mib, r.mistake})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if strings.IndexAny(strings.TrimSpace(name), "=+-@＝＋－＠") == 0 {
		return "'" + name
	}
	return name
}

// Explanation returns the report for the student.
func (s *Submission) Explanation(files int) string {
	if s.Err != nil {
		return fmt.Sprintf("%s: not judged: %v\n", words.Printable(s.Name), s.Err)
	}
	return fmt.Sprintf("%s: %d of %s passed\n\n%s", words.Printable(s.Name), s.Report.Files, words.Count(files, "file"), s.Report.Text(false))
}
