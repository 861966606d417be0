package cli

import (
	"fmt"
	"net"
)

// listen opens the address given with --addr.
func listen(address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, wrongCallf("--addr cannot be %q: write HOST:PORT, such as 127.0.0.1:9000, or :9000 for every interface", address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w\nChoose another port, as in --addr 127.0.0.1:9000", err)
	}
	return listener, nil
}
