package cli

import (
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/generator/internal/servers/gtp"
)

func newGTPCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "gtp",
		Short: "Play Go over the Go Text Protocol, for Sabaki, GoGui and match runners",
		Example: `  hoshi gtp
  hoshi gtp --strength 7
  hoshi gtp --level 3 --move-time 500ms`,
		Args: cobra.NoArgs,
	}
	options := gtp.Options{Version: versionName()}
	command.Flags().IntVar(&options.Level, "level", cpu.MinLevel, "1 for a first game, 2 for after the course, 3 for the CPU's best")
	command.Flags().IntVar(&options.Strength, "strength", 0, "a finer choice than --level, from 1 to 12; the three levels are 1, 5 and 12")
	command.Flags().DurationVar(&options.MoveTime, "move-time", time.Second, "the most time that a move takes, such as 500ms or 2s")
	command.Flags().Uint64Var(&options.Seed, "seed", 0, "makes all but level 3 repeat their games (default: a new one each run)")
	ruleSet := addRulesFlag(command, "default: japanese, or those of a loaded file")
	command.RunE = func(cmd *cobra.Command, _ []string) error {
		if options.Level < cpu.MinLevel || options.Level > cpu.MaxLevel {
			return wrongCallf("--level is %d, but must be from %d to %d", options.Level, cpu.MinLevel, cpu.MaxLevel)
		}
		if cmd.Flags().Changed("strength") {
			if cmd.Flags().Changed("level") {
				return wrongCallf("--level and --strength both say how well the CPU plays: give one of them")
			}
			if options.Strength < cpu.MinStrength || options.Strength > cpu.MaxStrength {
				return wrongCallf("--strength is %d, but must be from %d to %d", options.Strength, cpu.MinStrength, cpu.MaxStrength)
			}
		}
		if options.MoveTime <= 0 {
			return wrongCallf("--move-time is %v, but must be more than 0, such as 500ms or 2s", options.MoveTime)
		}
		if !cmd.Flags().Changed("seed") {
			options.Seed = rand.Uint64()
		}
		options.Rules = string(*ruleSet)
		return gtp.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), options)
	}
	return command
}
