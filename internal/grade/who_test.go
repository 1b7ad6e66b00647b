package grade

import (
	"fmt"
	"strings"
	"testing"
)

const (
	canvasTop = "Student,ID,Section,Curling (5)\nPoints Possible,,,10\n"
	moodleTop = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments\n"
	moodleEnd = ",,10.00,Yes,-,-,\n"
	inMoodle  = "_assignsubmission_file/a.c"
)

func withColumn(top, heading string) string {
	return strings.Replace(top, "Status,", "Status,"+heading+",", 1)
}

// Each row is the students with their ids and rows, or part of a refusal; a sheet; and the files of a download.
func TestWhoIsWho(t *testing.T) {
	for _, c := range [][]string{
		{"ann_2026_12_20 []; bob_2026_12_20 []", "", "ann_2026_12_20.c", "bob_2026_12_20.c"},
		{"ann_101_1_a []; bob_102_1_a []", "", "ann_101_1_a.c", "bob_102_1_a.c"},
		{"team_2 10 [3]", canvasTop + "\"Lee, Ann\",2,A,\nTeam 2,10,A,\n", "team_2_10_906_a.c"},
		{"leeann 2 []; team_2 10 []", "", "leeann_2_901_a.c", "team_2_10_906_a.c"},
		{"leeann 7 [2]", canvasTop + "\"Lee, Ann\",7,A,\n", "leeann_7_901_2_a.c"},
		{"may be from the user 2 or 10", "", "team_2_10_906_a.c"},
		{"but mine.c is not", "", "ann_1_901_a.c", "bob_2_902_a.c", "mine.c"},
		{"ann 1 [2]; mine []", canvasTop + "Ann,1,A,\n", "ann_1_901_a.c", "mine.c"},
		{"none of the download's students", canvasTop + "Ann,1,A,\n", "Ann_1" + inMoodle},
		{"ann []; bob []", "", "readme.txt", "class/ann.c", "class/bob/a.c"},
		{"ann []; bob []; main []", "", "class/main.c", "class/ann.c", "class/bob.c"},
		{"ann []", "", "ann/main.c", "ann/src/board.h"},
		{"Default group 0 [4]; Zoes Team 12 [2 3]", withColumn(moodleTop, "Group") + "Participant 12,Al,,Others" + moodleEnd +
			"Participant 1,Zoe,,Zoe's Team" + moodleEnd + "Participant 2,Bo,,Zoe's Team" + moodleEnd + "Participant 3,Cy,," + moodleEnd,
			"Zoes Team_12" + inMoodle, "Default group_0" + inMoodle},
		{"Default group [1]", withColumn(moodleTop, "Group") + "Participant 3,Cy,,Default group" + moodleEnd, "Default group_" + inMoodle},
		{"none of the download's students", moodleTop + "Participant 12,Al," + moodleEnd, "Zoes Team_12" + inMoodle},
		{"Ann Lee 1 [1]; Ann Lee 2 [2]", "Notes," + moodleTop + ",Participant 1,Ann Lee," + moodleEnd + ",Participant 2,Ann Lee," + moodleEnd,
			"Ann Lee_1" + inMoodle, "Ann Lee_2" + inMoodle},
		{"Participant 4 [1]", moodleTop + "Participant 4,," + moodleEnd, "Participant_4" + inMoodle},
		{". Ann 1 [1]; José 2 [2]", moodleTop + "Participant 1,. Ann," + moodleEnd + "Participant 2,Jos\xe9," + moodleEnd, ". Ann_1" + inMoodle, "Jos\xe9_2" + inMoodle},
		{".ann []; bob []", "", ".ann.c", "._bob.c", "bob.c", ".git/hooks/a.py"},
		{"both 7.c and 7.py fit row 3", canvasTop + "Ann,7,A,\n", "7.c", "7.py"},
	} {
		var files, got []string
		for _, name := range c[2:] {
			files = append(files, name, starter)
		}
		class, _, err := open(t, c[1], files...)
		for i := 0; err == nil && i < len(class.Students); i++ {
			got = append(got, fmt.Sprint(class.Students[i].fullName(), " ", class.Students[i].rows))
		}
		if strings.Join(got, "; ") != c[0] && !strings.Contains(fmt.Sprint(err), c[0]) {
			t.Errorf("%q: got %q, %v", c[2:], got, err)
		}
	}
}

const german = "ID,Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),"

// Each row is a sheet, and Ann's row once she has passed every file, or part of a refusal.
func TestTheRightCellGetsTheMark(t *testing.T) {
	const passed = "Passed 1 of 1 test file."
	for _, c := range [][2]string{
		{german + "Feedback als Kommentar,Gewicht\nTeilnehmer/in1,Ann,,,\"20,00\",Ja,-,-,,\"1,5\"\n", "Teilnehmer/in1,Ann,,20,\"20,00\",Ja,-,-," + passed + ",\"1,5\""},
		{german + "Notizen\nTeilnehmer/in1,Ann,,,20,Ja,-,-,meine\n", "Teilnehmer/in1,Ann,,20,20,Ja,-,-,meine"},
		{german + "Feedback\nTeilnehmer/in1,Ann,,3,20,Nein,-,-,\n", "Teilnehmer/in1,Ann,,3,20,Nein,-,-,"},
		{german + "Feedback\nTeilnehmer/in1,Ann,,,\"gut\nschlecht\",Ja,-,-,\n", "on a scale"},
		{german + "Feedback\nTeilnehmer/in1,Ann,,,\"gut, schlecht\",Ja,-,-,\n", "does not show the assignment's maximum"},
		{moodleTop + "Participant 1,Ann,,3,10.00,No,-,-,\n", "Participant 1,Ann,,3,10.00,No,-,-,"},
		{"sep=;\r\n" + strings.ReplaceAll(canvasTop, ",", ";") + "Ann;1;A;\n", "Ann;1;A;10"},
		{strings.ReplaceAll(canvasTop+"Ann,1,A,\n", "\n", "\r"), "Ann,1,A,10"},
		{strings.Replace(canvasTop, ")", ") ", 1) + "Ann,1,A,\n", "Ann,1,A,10"},
		{canvasTop + "Ann,1,A,EX\n", "Ann,1,A,EX"},
		{strings.Replace(canvasTop, "10", "0.00", 1) + "Ann,1,A,\n", "worth 0 points"},
		{"Student,ID,Section,Quiz (1),Curling (2)\nAnn,1,A,,\n", "--column"},
	} {
		name, got, points := "Ann_1"+inMoodle, "", 0.0
		if strings.Contains(c[0], "Section") {
			name = "ann_1_901_a.c"
		}
		class, book, err := open(t, c[0], name, starter)
		if err == nil {
			points, err = book.Points(0)
		}
		if err == nil {
			class.Students[0].Passed, class.Students[0].Files = 1, 1
			got, _ = book.Fill(class, points, false)
		}
		if !strings.HasSuffix(strings.TrimSpace(got), "\n"+c[1]) && !strings.Contains(fmt.Sprint(err), c[1]) {
			t.Errorf("got %v\n%s", err, got)
		}
	}
}

func TestKeptMarksStay(t *testing.T) {
	class, book, err := open(t, canvasTop+"Ann,1,A,3\nBob,2,A,\n", "ann_1_901_a.c", starter, "bob_2_902_a.c", starter)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range class.Students {
		s.Passed, s.Files = 1, 2
	}
	if got, notes := book.Fill(class, 10, true); got != canvasTop+"Ann,1,A,3\nBob,2,A,5\n" || len(notes) != 1 {
		t.Errorf("got %q\n%s", notes, got)
	}
}
