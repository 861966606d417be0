package local

// node is what is remembered of a position. It holds no pointers, which spares the garbage collector.
type node struct {
	key uint64
	// refutation is the work so far, and once it has a winner the proof.
	refutation
	first int32 // where the open node's choices start in the table's store
	count uint8 // how many of them are left
	class uint8 // how many blocks they were given, or 0 if the node is not open
	ply   int16 // counted from 1 while the position is on the path, and else 0
}

const (
	pageBits   = 12
	pageSize   = 1 << pageBits
	blockSize  = 4
	firstSlots = 1 << 10
)

// slot points to a node. Its tag is part of the key, so that most misses need not load the node.
type slot struct {
	tag   uint32
	index uint32 // one more than the node's, or 0
}

// table grows and never forgets, so that results do not depend on its size.
type table struct {
	slots []slot
	nodes []*[pageSize]node
	used  uint32
	// The choices of open nodes come in blocks, which are used again once a node is proved.
	choices []*[pageSize]choice
	next    int32
	free    [maxCells/blockSize + 2][]int32
}

func (t *table) node(index uint32) *node { return &t.nodes[index>>pageBits][index%pageSize] }

func (t *table) get(key uint64) *node {
	if t.slots == nil {
		return nil
	}
	tag, wrap := uint32(key), uint32(len(t.slots)-1)
	for i := tag; ; i++ {
		found := t.slots[i&wrap]
		if found.index == 0 {
			return nil
		}
		if found.tag == tag && t.node(found.index-1).key == key {
			return t.node(found.index - 1)
		}
	}
}

func (t *table) add(key uint64) *node {
	if int(t.used)*2 >= len(t.slots) {
		old := t.slots
		t.slots = make([]slot, max(2*len(old), firstSlots))
		for _, kept := range old {
			if kept.index != 0 {
				t.link(kept)
			}
		}
	}
	if t.used%pageSize == 0 {
		t.nodes = append(t.nodes, new([pageSize]node))
	}
	n := t.node(t.used)
	n.key = key
	t.used++
	t.link(slot{uint32(key), t.used})
	return n
}

func (t *table) link(s slot) {
	i, wrap := s.tag, uint32(len(t.slots)-1)
	for t.slots[i&wrap].index != 0 {
		i++
	}
	t.slots[i&wrap] = s
}

// open gives a node its choices.
func (t *table) open(n *node, choices []choice) {
	n.count, n.class = uint8(len(choices)), uint8(len(choices)/blockSize+1)
	size, free := int32(n.class)*blockSize, t.free[n.class]
	if len(free) > 0 {
		n.first, t.free[n.class] = free[len(free)-1], free[:len(free)-1]
	} else {
		if end := int32(len(t.choices)) * pageSize; t.next+size > end {
			t.choices, t.next = append(t.choices, new([pageSize]choice)), end
		}
		n.first = t.next
		t.next += size
	}
	copy(t.choicesOf(n), choices)
}

func (t *table) choicesOf(n *node) []choice {
	return t.choices[n.first>>pageBits][n.first%pageSize:][:n.count]
}

// close takes back a node's choices.
func (t *table) close(n *node) {
	t.free[n.class] = append(t.free[n.class], n.first)
	n.class = 0
}

func (n *node) isOpen() bool { return n.class > 0 }
