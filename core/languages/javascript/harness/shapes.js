// Turns JSON into the values that code takes, and its results back into JSON.
'use strict';

/** A result cannot be read. The message is a sentence. */
class Mismatch extends Error {}

function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

function GraphNode(val = 0, neighbors = []) {
  this.val = val;
  this.neighbors = neighbors;
}

const inputNodes = new WeakSet();

const builders = {
  ListNode(json) {
    const loops = Array.isArray(json[0]);
    const nodes = (loops ? json[0] : json).map((value) => new ListNode(value));
    nodes.forEach((node, place) => (node.next = nodes[place + 1] ?? (loops ? nodes[json[1]] : null)));
    return nodes;
  },
  TreeNode(values) {
    const nodes = values.map((value) => (value === null ? null : new TreeNode(value)));
    let child = 1;
    for (const node of nodes.filter(Boolean)) {
      node.left = nodes[child++] ?? null;
      node.right = nodes[child++] ?? null;
    }
    return nodes;
  },
  GraphNode(rows) {
    const nodes = rows.map((_, place) => new GraphNode(place + 1));
    nodes.forEach((node, place) => (node.neighbors = rows[place].map((value) => nodes[value - 1])));
    nodes.forEach((node) => inputNodes.add(node));
    return nodes;
  },
};

function build(json, type) {
  if (!type.includes('Node')) return json;
  return type.endsWith('[]') ? json.map((item) => build(item, type.slice(0, -2))) : (builders[type](json)[0] ?? null);
}

function values(first, links) {
  const nodes = [first];
  const seen = new Set();
  for (const node of nodes) {
    if (!node) continue;
    if (seen.has(node)) throw new Mismatch('The result reaches the same node twice, as in a cycle.');
    seen.add(node);
    for (const link of links) nodes.push(node[link]);
  }
  return nodes.slice(0, nodes.findLastIndex(Boolean) + 1).map((node) => node?.val);
}

function neighbours(first) {
  const nodes = new Set([first]);
  for (const node of nodes) {
    if (inputNodes.has(node)) throw new Mismatch('The result should be a copy, but it has a node of the input.');
    for (const other of node.neighbors) nodes.add(other);
  }
  return [...nodes].sort((a, b) => a.val - b.val).map((node) => node.neighbors.map((other) => other.val));
}

function itemsOf(value, isLenient) {
  if (Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set) return Array.from(value);
  if ('neighbors' in value) return neighbours(value);
  if ('val' in value && !isLenient) return values(value, 'left' in value ? ['left', 'right'] : ['next']);
  if (isLenient) return [];
  throw new Mismatch(`The tests cannot read a result of the type ${value.constructor?.name ?? 'Object'}.`);
}

/** The value as JSON. With `isLenient`, what cannot be read is no error: a method's result may be unwanted. */
function flatten(value, isLenient = false) {
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'string') return JSON.stringify(value);
  if (['number', 'bigint', 'boolean'].includes(typeof value)) return String(value);
  return `[${itemsOf(Object(value), isLenient).map((item) => flatten(item, isLenient))}]`;
}

module.exports = { GraphNode, ListNode, Mismatch, TreeNode, build, flatten };
