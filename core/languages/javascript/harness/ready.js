// The names that online judges provide with no import. A package is loaded when it is first named.
'use strict';

const { GraphNode, ListNode, TreeNode } = require('./shapes');

Object.assign(globalThis, { GraphNode, ListNode, TreeNode, Node: GraphNode, _Node: GraphNode });

const packaged = {
  _: () => require('lodash'),
  Deque: () => require('@datastructures-js/deque').Deque,
  Queue: () => require('@datastructures-js/queue').Queue,
  PriorityQueue: () => require('@datastructures-js/priority-queue').PriorityQueue,
  MinPriorityQueue: () => require('@datastructures-js/priority-queue').MinPriorityQueue,
  MaxPriorityQueue: () => require('@datastructures-js/priority-queue').MaxPriorityQueue,
};

for (const [name, load] of Object.entries(packaged)) {
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true })[name];
  Object.defineProperty(globalThis, name, { get: () => set(load()), set, configurable: true });
}
