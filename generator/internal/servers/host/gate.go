package host

import (
	"container/list"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"github.com/hoshi-go/hoshi/generator/internal/servers/relay"
)

// maxIdle is how many connections may wait for another request. Each costs about 20 kB.
const maxIdle = 1000

// gate bounds the open connections, in all and from each visitor.
type gate struct {
	total, each int
	proxies     relay.Proxies

	lock     sync.Mutex
	open     map[net.Conn]*list.Element // its place in idle, or nil
	idle     list.List                  // of net.Conn, the longest idle first
	visitors map[netip.Addr]int
}

func newGate(total, each int, proxies relay.Proxies) *gate {
	return &gate{total: total, each: each, proxies: proxies, open: map[net.Conn]*list.Element{}, visitors: map[netip.Addr]int{}}
}

// guard returns a listener that closes the connections that are over a limit. Its server must report to track.
func (g *gate) guard(listener net.Listener) net.Listener { return guarded{listener, g} }

type guarded struct {
	net.Listener
	gate *gate
}

func (l guarded) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil || l.gate.admit(conn) {
			return conn, err
		}
		conn.Close()
	}
}

func (g *gate) admit(conn net.Conn) bool {
	peer := relay.ParseAddress(conn.RemoteAddr().String())
	visitor := relay.VisitorAddress(peer)
	g.lock.Lock()
	defer g.lock.Unlock()
	if len(g.open) >= g.total || g.visitors[visitor] >= g.each && !g.proxies.Has(peer) {
		return false
	}
	g.open[conn] = nil
	g.visitors[visitor]++
	return true
}

func (g *gate) track(conn net.Conn, state http.ConnState) {
	g.lock.Lock()
	defer g.lock.Unlock()
	if place := g.open[conn]; place != nil {
		g.idle.Remove(place)
		g.open[conn] = nil
	}
	switch state {
	case http.StateIdle:
		g.open[conn] = g.idle.PushBack(conn)
		if g.idle.Len() > maxIdle {
			oldest := g.idle.Remove(g.idle.Front()).(net.Conn)
			g.open[oldest] = nil
			oldest.Close()
		}
	case http.StateClosed, http.StateHijacked:
		delete(g.open, conn)
		visitor := relay.VisitorAddress(relay.ParseAddress(conn.RemoteAddr().String()))
		g.visitors[visitor]--
		if g.visitors[visitor] == 0 {
			delete(g.visitors, visitor)
		}
	}
}
