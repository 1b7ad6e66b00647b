package grade

import (
	"fmt"
	"strings"
	"testing"

	"github.com/curling/curling/internal/grade/download"
)

const (
	canvasTop     = "Student,ID,Section,Curling (5)\nPoints Possible,,,10\n"
	canvasWithIDs = "Student,ID,SIS User ID,SIS Login ID,Section,Curling (5)\nPoints Possible,,,,,10\n"
	moodleTop     = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed," +
		"Last modified (submission),Last modified (grade),Feedback comments\n"
	moodleEnd = ",,10.00,Yes,-,-,\n"
	inMoodle  = "_assignsubmission_file/a.c"
)

// inGroups returns a worksheet with a participant for each of the groups.
func inGroups(groups ...string) string {
	sheet := strings.Replace(moodleTop, "Status,", "Status,Group,", 1)
	for i, group := range groups {
		sheet += fmt.Sprintf("Participant %d,Person %[1]d,,%s%s", i+1, group, moodleEnd)
	}
	return sheet
}

func withStarters(names ...string) (namesAndTexts []string) {
	for _, name := range names {
		namesAndTexts = append(namesAndTexts, name, starter)
	}
	return namesAndTexts
}

func TestWhoIsWho(t *testing.T) {
	for _, c := range []struct {
		name    string
		sheet   string
		files   []string
		options Options
		want    string // each student with their id and rows
		asks    string // or else part of the question
	}{
		{
			name:  "dates in plain names",
			files: []string{"ann_2026_12_20.c", "bob_2026_12_20.c"},
			want:  "ann_2026_12_20 []; bob_2026_12_20 []",
		},
		{
			name:  "an attachment twice",
			files: []string{"ann_101_1_a.c", "bob_102_1_a.c"},
			want:  "ann_101_1_a []; bob_102_1_a []",
		},
		{
			name:  "a whole class under one name",
			files: []string{"hw_3_20261001_a.c", "hw_3_20261002_b.c"},
			asks:  "--layout canvas or --layout plain",
		},
		{
			name:    "the same, settled",
			files:   []string{"hw_3_20261001_a.c", "hw_3_20261002_b.c"},
			options: Options{Layout: download.Plain},
			want:    "hw_3_20261001_a []; hw_3_20261002_b []",
		},
		{
			name:  "a user's id without their name",
			sheet: canvasTop + "Ann,3,A,\n",
			files: []string{"hw_3_20261001_a.c"},
			asks:  "--layout canvas or --layout plain",
		},
		{
			name:  "a name that ends in a number",
			sheet: canvasTop + "\"Lee, Ann\",2,A,\nTeam 2,10,A,\n",
			files: []string{"team_2_10_906_a.c"},
			want:  "team_2 10 [3]",
		},
		{
			name:  "the same, of someone who has left",
			sheet: canvasTop + "\"Lee, Ann\",2,A,\n",
			files: []string{"leeann_2_901_a.c", "team_2_10_906_a.c"},
			asks:  "user 2 or 10",
		},
		{
			name:  "the same, with no sheet",
			files: []string{"leeann_2_901_a.c", "team_2_10_906_a.c"},
			asks:  "user 2 or 10",
		},
		{
			name:  "a file that begins with a number",
			sheet: canvasTop + "\"Lee, Ann\",7,A,\n",
			files: []string{"leeann_7_901_2_a.c"},
			want:  "leeann 7 [2]",
		},
		{
			name:  "a stray file",
			files: []string{"ann_1_901_a.c", "bob_2_902_a.c", "mine.c"},
			asks:  "but mine.c is not",
		},
		{
			name:  "the same, with a sheet",
			sheet: canvasTop + "Ann,1,A,\n",
			files: []string{"ann_1_901_a.c", "mine.c"},
			want:  "ann 1 [2]; mine []",
		},
		{
			name:  "another site's sheet",
			sheet: canvasTop + "Ann,1,A,\n",
			files: []string{"Ann_1" + inMoodle},
			asks:  "none of the download's students",
		},
		{
			name:  "a zipped folder",
			files: []string{"readme.md", "class/ann.c", "class/bob/a.c"},
			want:  "ann []; bob []",
		},
		{
			name:  "a student called main",
			files: []string{"class/main.c", "class/ann.c", "class/bob.c"},
			want:  "ann []; bob []; main []",
		},
		{
			name:  "one project",
			files: []string{"ann/main.c", "ann/src/board.h"},
			want:  "ann []",
		},
		{
			name:  "groups",
			sheet: inGroups("Others", "Zoe's Team", "Zoe's Team", ""),
			files: []string{"Zoes Team_1" + inMoodle, "Default group_0" + inMoodle},
			want:  "Default group 0 [4]; Zoes Team 1 [2 3]",
		},
		{
			name:  "the default group",
			sheet: inGroups("A", "Default group"),
			files: []string{"Default group_assignsubmission_file/a.c"},
			want:  "Default group [2]",
		},
		{
			name:  "groups with like names",
			sheet: inGroups("Group 1-1", "Group 11", "Team C++", "Team C#", "パン", "ハン", "🐱", "🐶"),
			files: []string{
				"Group 11_21" + inMoodle,
				"Team C#_22" + inMoodle,
				"パン_23" + inMoodle,
				"🐶_24" + inMoodle,
			},
			want: "Group 11 21 [2]; Team C# 22 [4]; パン 23 [5]; 🐶 24 [8]",
		},
		{
			name:  "groups that Moodle writes alike",
			sheet: inGroups("A/B", "AB"),
			files: []string{"AB_21" + inMoodle},
			asks:  "fits both row 2",
		},
		{
			name:  "a person's id under another name",
			sheet: moodleTop + "Participant 12,Al," + moodleEnd,
			files: []string{"Zoes Team_12" + inMoodle},
			asks:  "--match \"Identifier\"",
		},
		{
			name:    "the same, settled",
			sheet:   moodleTop + "Participant 12,Al," + moodleEnd,
			files:   []string{"Alan_12" + inMoodle},
			options: Options{Match: "Identifier"},
			want:    "Alan 12 [1]",
		},
		{
			name: "namesakes, and a column of notes",
			sheet: "Notes," + moodleTop + ",Participant 1,Ann Lee," + moodleEnd +
				",Participant 2,Ann Lee," + moodleEnd,
			files: []string{"Ann Lee_1" + inMoodle, "Ann Lee_2" + inMoodle},
			want:  "Ann Lee 1 [1]; Ann Lee 2 [2]",
		},
		{
			name:  "blind marking",
			sheet: moodleTop + "Participant 4,," + moodleEnd,
			files: []string{"Participant_4" + inMoodle},
			want:  "Participant 4 [1]",
		},
		{
			name:  "blind marking in German",
			sheet: german + "Feedback\nTeilnehmer/in4,,,,20,Ja,-,-,\nTeilnehmer/in5,,,,20,Ja,-,-,\n",
			files: []string{"Teilnehmerin_4" + inMoodle, "Teilnehmer_5" + inMoodle},
			want:  "Teilnehmer 5 [2]; Teilnehmerin 4 [1]",
		},
		{
			name:  "Canvas's last and first names",
			sheet: "LastName,FirstName,ID,Section,Curling (5)\nPoints Possible,,,,10\nLee,Ann,7,A,\n",
			files: []string{"leeann_7_901_a.c"},
			want:  "leeann 7 [2]",
		},
		{
			name:  "Canvas's groups",
			sheet: canvasTop + "Ann,1,A,\nBob,2,A,\nCy,3,A,\n",
			files: []string{"redteam_1_901_a.c", "blueteam_3_902_a.c"},
			want:  "blueteam 3 [4]; redteam 1 [2]",
		},
		{
			name:  "an anonymous id that is someone's user id",
			sheet: canvasTop + "Ann,12345,A,\n",
			files: []string{"anon_12345_901_a.c"},
			asks:  "anonymous id",
		},
		{
			name:  "Gradescope",
			files: []string{"export/submission_1/a.c", "export/submission_2/a.c", "export/submission_metadata.yml"},
			want:  "submission_1 []; submission_2 []",
		},
		{
			name:  "Blackboard with a roster",
			sheet: "Name,Username\nAnn Lee,ann\nBob,bob\n",
			files: []string{"HW_ann_attempt_2026-10-01-09-00-00_a.c", "HW_bob_attempt_2026-10-01-09-00-00_a.c"},
			want:  "ann [1]; bob [2]",
		},
		{
			name:  "a dot, and Windows-1252",
			sheet: moodleTop + "Participant 1,. Ann," + moodleEnd + "Participant 2,Jos\xe9," + moodleEnd,
			files: []string{". Ann_1" + inMoodle, "Jos\xe9_2" + inMoodle},
			want:  ". Ann 1 [1]; José 2 [2]",
		},
		{
			name:  "hidden files",
			files: []string{".ann.c", "._bob.c", "bob.c", ".git/hooks/a.py"},
			want:  ".ann []; bob []",
		},
		{
			name:  "two files for one row",
			sheet: canvasTop + "Ann,7,A,\n",
			files: []string{"7.c", "7.py"},
			asks:  "both 7.c and 7.py fit row 3",
		},
		{
			name:  "like usernames",
			sheet: canvasWithIDs + "Ann,1,,a.lee,A,\nAl,2,,alee,A,\n",
			files: []string{"a.lee/a.c"},
			want:  "a.lee [2]",
		},
		{
			name:  "one student's number and another's id",
			sheet: canvasWithIDs + "Ann,103,7,,A,\nAl,2,103,,A,\n",
			files: []string{"103.c"},
			asks:  "--match \"ID\" or --match \"SIS User ID\"",
		},
		{
			name:    "the same, settled",
			sheet:   canvasWithIDs + "Ann,103,7,,A,\nAl,2,103,,A,\n",
			files:   []string{"103.c"},
			options: Options{Match: "SIS User ID"},
			want:    "103 [3]",
		},
		{
			name:  "ids with decimals",
			sheet: canvasTop + "Ann,1102.0,A,\n",
			files: []string{"ann_1102_901_a.c"},
			want:  "ann 1102 [2]",
		},
		{
			name:  "ids that are cut short",
			sheet: canvasTop + "Ann,1.10E+03,A,\n",
			files: []string{"ann_3_901_a.c"},
			asks:  "as a spreadsheet writes a number",
		},
		{
			name:  "Blackboard with a sheet",
			sheet: canvasTop + "Ann,1,A,\n",
			files: []string{"HW_ann_attempt_2026-10-01-09-00-00_a.c"},
			asks:  "only the plain CSV",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			class, err := open(t, c.sheet, c.options, withStarters(c.files...)...)
			if err != nil {
				if c.asks == "" || !strings.Contains(err.Error(), c.asks) {
					t.Error(err)
				}
				return
			}
			var got []string
			for _, s := range class.Students {
				got = append(got, fmt.Sprint(s.fullName(), " ", s.place.Rows))
			}
			if strings.Join(got, "; ") != c.want {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestOnlyTheStatusSaysWhoIsLate(t *testing.T) {
	sheet := strings.Replace(inGroups("Grupo 2 tarde", "B"), "Person 2,", "Person 2,Submitted - 2 hours late", 1)
	class, err := open(t, sheet, Options{}, withStarters("B_7"+inMoodle, "Grupo 2 tarde_8"+inMoodle)...)
	if err != nil {
		t.Fatal(err)
	}
	if !class.Students[0].place.Late || class.Students[1].place.Late {
		t.Errorf("got %+v and %+v", class.Students[0].place, class.Students[1].place)
	}
}

func TestFeedbackThatCannotBeDeliveredIsLeftOut(t *testing.T) {
	for _, c := range []struct{ sheet, file, want string }{
		{sheet: inGroups(""), file: "Person 1_1" + inMoodle, want: "Person 1_1_assignsubmission_file_/report.txt"},
		{sheet: inGroups("A"), file: "A_9" + inMoodle},
		{sheet: canvasTop + "Ann,1,A,\n", file: "ann_LATE_1_901_a.c", want: "ann_LATE_1_901_report.txt"},
		{sheet: canvasTop + "Ann,1,A,\n", file: "ann_1_text.html"},
	} {
		class, err := open(t, c.sheet, Options{}, c.file, starter)
		if err != nil {
			t.Fatal(err)
		}
		if got, reason := class.Students[0].FeedbackName(); got != c.want || (reason == "") == (got == "") {
			t.Errorf("%s: got %q, %q", c.file, got, reason)
		}
	}
}
