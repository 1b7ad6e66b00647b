package grade

import (
	"strings"
	"testing"
)

const german = "ID,Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden," +
	"Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),"

func outOf(maximum string) string { return strings.Replace(canvasTop, "10", maximum, 1) + "Ann,1,A,\n" }

func TestTheRightCellGetsTheMark(t *testing.T) {
	for _, c := range []struct {
		name, sheet string
		want        string // Ann's row, once her program is right
		asks        string // or else part of the question
	}{
		{
			name:  "German",
			sheet: german + "Feedback als Kommentar,Gewicht\nTeilnehmer/in1,Ann,,,\"20,00\",Ja,-,-,,\"1,5\"\n",
			want:  `Teilnehmer/in1,Ann,,20,"20,00",Ja,-,-,The program is right: it gave no wrong answer.,"1,5"`,
		},
		{
			name:  "a teacher's own column",
			sheet: german + "Notizen\nTeilnehmer/in1,Ann,,,20,Ja,-,-,meine\n",
			want:  "Teilnehmer/in1,Ann,,20,20,Ja,-,-,meine",
		},
		{
			name:  "a locked grade in German",
			sheet: german + "Feedback\nTeilnehmer/in1,Ann,,3,20,Nein,-,-,\n",
			want:  "Teilnehmer/in1,Ann,,3,20,Nein,-,-,",
		},
		{
			name:  "a scale",
			sheet: german + "Feedback\nTeilnehmer/in1,Ann,,,\"gut\nschlecht\",Ja,-,-,\n",
			asks:  "on a scale",
		},
		{
			name:  "an unknown order",
			sheet: "ID,Name,Bewertung,Bestwertung,Geändert (Bewertung)\nTeilnehmer/in1,Ann,,20,-\n",
			asks:  "--column",
		},
		{
			name:  "a roster",
			sheet: "Name\nBob\nAnn\n",
			want:  "Ann,100",
		},
		{
			name:  "a roster with a column for marks",
			sheet: "No;Student;Score;Notes\n1;Ann;;kept\n",
			want:  "1;Ann;100;kept",
		},
		{
			name:  "a roster with two",
			sheet: "Name,Score,Grade\nAnn,,\n",
			asks:  "--column",
		},
		{
			name:  "the teacher's comment",
			sheet: moodleTop + "Participant 1,Ann,,,10.00,Yes,-,-,See me\n",
			want:  "Participant 1,Ann,,10,10.00,Yes,-,-,See me",
		},
		{
			name:  "Canvas's other columns",
			sheet: "LastName,FirstName,ID,Section,Notes,Curling (5),Current Score\n,,,,,10,\nAnn,,1,A,old,,50\n",
			want:  "Ann,,1,A,10",
		},
		{
			name:  "a locked grade",
			sheet: moodleTop + "Participant 1,Ann,,3,10.00,No,-,-,\n",
			want:  "Participant 1,Ann,,3,10.00,No,-,-,",
		},
		{
			name:  "semicolons",
			sheet: "sep=;\r\n" + strings.ReplaceAll(canvasTop, ",", ";") + "Ann;1;A;\n",
			want:  "Ann;1;A;10",
		},
		{
			name:  "carriage returns",
			sheet: strings.ReplaceAll(canvasTop+"Ann,1,A,\n", "\n", "\r"),
			want:  "Ann,1,A,10",
		},
		{
			name:  "a space after a heading",
			sheet: strings.Replace(canvasTop, ")", ") ", 1) + "Ann,1,A,\n",
			want:  "Ann,1,A,10",
		},
		{
			name:  "excused",
			sheet: canvasTop + "Ann,1,A,EX\n",
			want:  "Ann,1,A,EX",
		},
		{
			name:  "no points",
			sheet: outOf("0.00"),
			asks:  "worth 0 points",
		},
		{
			name:  "a thousand",
			sheet: outOf(`"1,000.00"`),
			want:  "Ann,1,A,1000",
		},
		{
			name:  "a thousand in German",
			sheet: outOf(`"1.000,00"`),
			want:  "Ann,1,A,1000",
		},
		{
			name:  "a thousand or one",
			sheet: outOf(`"1,000"`),
			asks:  "may be 1000 or 1; say which with --points",
		},
		{
			name:  "no maximum",
			sheet: outOf(""),
			asks:  "--points",
		},
		{
			name:  "two assignments",
			sheet: "Student,ID,Section,Quiz (1),Curling (2)\nAnn,1,A,,\n",
			asks:  "--column",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			file := "Ann_1" + inMoodle
			if strings.Contains(c.sheet, "Section") {
				file = "ann_1_901_a.c"
			}
			class, err := open(t, c.sheet, Options{}, file, starter)
			if err != nil {
				if c.asks == "" || !strings.Contains(err.Error(), c.asks) {
					t.Error(err)
				}
				return
			}
			class.Students[0].IsRight = true
			if got := class.Sheet(); c.asks != "" || !strings.HasSuffix(strings.TrimSpace(got), "\n"+c.want) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestTheTeachersMarksStay(t *testing.T) {
	files := withStarters("ann_1_901_a.c", "bob_2_902_a.c", "cy_3_903_a.c")
	class, err := open(t, canvasTop+"Ann,1,A,7\nBob,2,A,\nCy,3,A,3.00\n", Options{}, files...)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range class.Students {
		s.Share = 0.5
	}
	if got := class.Sheet(); got != canvasTop+"Ann,1,A,7\nBob,2,A,3\nCy,3,A,3.00\n" {
		t.Error(got)
	}
	for i, s := range class.Students {
		if differs := i == 0; (s.entered.Review != nil) != differs || s.entered.Stands == differs {
			t.Errorf("%s: got %+v", s.Name, s.entered)
		}
	}
}

func TestACommentStaysText(t *testing.T) {
	class, err := open(t, moodleTop+"Participant 1,Ann,"+moodleEnd, Options{}, "Ann_1"+inMoodle, starter)
	if err != nil {
		t.Fatal(err)
	}
	class.Students[0].Report.Cause = "It includes <iostream>."
	if got := class.Sheet(); !strings.Contains(got, "&lt;iostream&gt;") {
		t.Error(got)
	}
}
