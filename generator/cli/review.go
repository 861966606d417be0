package cli

import "github.com/spf13/cobra"

func newReviewCommand() *cobra.Command { return &cobra.Command{Use: "review"} }
