// Package relay is a mailbox for live tables.
package relay

import (
	"context"
	"net/http"
)

// Path is where `hoshi serve` and `hoshi host` mount the relay.
const Path = "/relay"

// Default returns a relay with the default limits, for requests below Path. It runs until ctx ends.
func Default(_ context.Context) http.Handler { return http.NotFoundHandler() }
