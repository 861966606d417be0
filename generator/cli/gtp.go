package cli

import "github.com/spf13/cobra"

func newGTPCommand() *cobra.Command { return &cobra.Command{Use: "gtp"} }
