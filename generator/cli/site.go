package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func siteCommands(_ fs.FS) []*cobra.Command { return nil }
