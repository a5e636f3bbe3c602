//! Dominator trees by Lengauer and Tarjan's algorithm, without recursion: blocks have no limit.

use foldhash::HashMap;

use crate::{Block, Ir, Region, sort};

const NONE: u32 = u32::MAX;

/// The dominator trees of the regions computed so far. An unreachable block is in none.
#[derive(Debug, Default)]
pub(crate) struct DominatorTrees(HashMap<Block, Subtree>);

/// A block and those that it dominates, which have consecutive preorder numbers.
#[derive(Clone, Copy, Debug)]
struct Subtree {
    first: u32,
    len: u32,
    parent: Option<Block>,
}

impl DominatorTrees {
    pub(crate) fn is_reachable(&self, block: Block) -> bool {
        self.0.contains_key(&block)
    }

    /// For two blocks of one region. Every block dominates an unreachable one.
    #[inline]
    pub(crate) fn dominates(&self, above: Block, below: Block) -> bool {
        self.0.get(&below).is_none_or(|below| {
            let holds =
                |above: &Subtree| (above.first..above.first + above.len).contains(&below.first);
            self.0.get(&above).is_some_and(holds)
        })
    }

    pub(crate) fn immediate_dominator(&self, block: Block) -> Option<Block> {
        self.0.get(&block)?.parent
    }

    pub(crate) fn compute(&mut self, ir: &Ir, region: Region) {
        let graph = self.search(ir, region);
        let dominator = graph.immediate_dominators();

        // A block's dominator has a lower number, so one pass in each direction lays the tree out.
        let mut sizes = vec![1; dominator.len()];
        for node in (1..dominator.len()).rev() {
            sizes[dominator[node] as usize] += sizes[node];
        }
        let mut next_free = vec![0; dominator.len()];
        for (node, &block) in graph.blocks.iter().enumerate() {
            let above = dominator[node] as usize;
            let first = next_free[above];
            next_free[above] += sizes[node];
            next_free[node] = first + 1;
            let subtree = Subtree {
                first,
                len: sizes[node],
                parent: (node > 0).then(|| graph.blocks[above]),
            };
            self.0.insert(block, subtree);
        }
    }

    /// Numbers the reachable blocks depth first. Meanwhile each one's `first` is that number.
    fn search(&mut self, ir: &Ir, region: Region) -> Graph {
        let mut graph = Graph::default();
        let mut pending = Vec::new();
        if let Some(entry) = ir.entry_block(region) {
            pending.push((entry, 0));
        }
        while let Some((block, from)) = pending.pop() {
            let seen = self.0.entry(block).or_insert_with(|| {
                let node = graph.blocks.len() as u32;
                graph.blocks.push(block);
                graph.parent.push(from);
                for &target in ir.successors(block) {
                    if ir.parent_region(target) == Some(region) {
                        pending.push((target, node));
                    }
                }
                Subtree {
                    first: node,
                    len: 1,
                    parent: None,
                }
            });
            graph.edges.push((seen.first, from));
        }
        sort::by_key(&mut graph.edges, |&edge| edge);
        graph
    }
}

/// The reachable blocks of a region, by depth-first number.
#[derive(Default)]
struct Graph {
    blocks: Vec<Block>,
    parent: Vec<u32>,
    /// Target and source, sorted.
    edges: Vec<(u32, u32)>,
}

impl Graph {
    fn immediate_dominators(&self) -> Vec<u32> {
        let count = self.blocks.len() as u32;
        let mut forest = Forest {
            semi: (0..count).collect(),
            best: (0..count).collect(),
            ancestor: vec![NONE; count as usize],
            path: Vec::new(),
        };
        let mut dominator = vec![0; count as usize];
        // The nodes that have each node as their semidominator, as linked lists.
        let (mut bucket, mut next_in_bucket) =
            (vec![NONE; count as usize], vec![NONE; count as usize]);
        let mut edges = self.edges.iter().rev().peekable();
        for node in (1..count as usize).rev() {
            while let Some(&(_, source)) = edges.next_if(|&&(target, _)| target as usize == node) {
                let best = forest.best_on_path(source);
                forest.semi[node] = forest.semi[node].min(forest.semi[best as usize]);
            }
            next_in_bucket[node] =
                std::mem::replace(&mut bucket[forest.semi[node] as usize], node as u32);
            let parent = self.parent[node];
            forest.ancestor[node] = parent;
            let mut waiting = std::mem::replace(&mut bucket[parent as usize], NONE);
            while waiting != NONE {
                let best = forest.best_on_path(waiting);
                let is_lower = forest.semi[best as usize] < forest.semi[waiting as usize];
                dominator[waiting as usize] = if is_lower { best } else { parent };
                waiting = next_in_bucket[waiting as usize];
            }
        }
        for node in 1..count as usize {
            if dominator[node] != forest.semi[node] {
                dominator[node] = dominator[dominator[node] as usize];
            }
        }
        dominator
    }
}

/// The part of the search tree that has been processed, with path compression.
struct Forest {
    semi: Vec<u32>,
    best: Vec<u32>,
    ancestor: Vec<u32>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the lowest semidominator from `node` up to, but without, its root.
    fn best_on_path(&mut self, node: u32) -> u32 {
        let mut current = node as usize;
        while self.ancestor[current] != NONE
            && self.ancestor[self.ancestor[current] as usize] != NONE
        {
            self.path.push(current);
            current = self.ancestor[current] as usize;
        }
        while let Some(below) = self.path.pop() {
            let above = self.ancestor[below] as usize;
            if self.semi[self.best[above] as usize] < self.semi[self.best[below] as usize] {
                self.best[below] = self.best[above];
            }
            self.ancestor[below] = self.ancestor[above];
        }
        self.best[node as usize]
    }
}
