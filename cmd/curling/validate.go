package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/board/validate"
	"github.com/curling/curling/internal/solve/batch"
)

func validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "validate [FILE...]",
		Short: "Check files against the contest's exact format and limits",
		Long: `Validate prints FILE:LINE:COLUMN and the cause for each way in which a file departs
from the contest's format and limits, and then exits with 1. A valid file prints nothing.`,
		Example: "  curling validate data/*.in",
		RunE: func(_ *cobra.Command, files []string) error {
			var verdict error
			for _, source := range sources(files) {
				violations, err := validateSource(source)
				if err != nil {
					return err
				}
				for _, v := range violations {
					verdict = negative
					if _, err := fmt.Printf("%s:%d:%d: %s\n", source.Name, v.Line, v.Column, v.Cause); err != nil {
						return err
					}
				}
			}
			return verdict
		},
	}
}

func validateSource(source batch.Source) ([]validate.Violation, error) {
	file, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return validate.File(file)
}
