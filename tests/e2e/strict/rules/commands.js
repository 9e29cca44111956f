// The command tree, from which the client colours and completes what is typed.
import { must } from '../must.js'

const NODE_KINDS = ['root', 'literal', 'argument']

const kindOf = node => NODE_KINDS[node.flags.command_node_type]

function checkNode (nodes, node, isRoot) {
  must('have one root in the command tree, and literals and arguments below it',
    isRoot ? kindOf(node) === 'root' : ['literal', 'argument'].includes(kindOf(node)))
  const links = [...node.children, node.redirectNode ?? 0]
  must('link only command nodes that exist', links.every(index => nodes[index]), links)
  if (isRoot) return

  const { name } = node.extraNodeData
  must('name each command node with one word', /^\S+$/.test(name), `"${name}"`)
  must('end each branch of the command tree in a command',
    node.flags.has_command || node.flags.has_redirect_node || node.children.length > 0, name)
}

function visit (nodes, index, ancestors, reached) {
  must('keep cycles out of the command tree', !ancestors.includes(index), index)
  reached.add(index)
  const { children } = nodes[index]
  for (const child of children) visit(nodes, child, [...ancestors, index], reached)
  const names = children.map(child => nodes[child].extraNodeData.name)
  must('give sibling command nodes different names', new Set(names).size === names.length, names)
}

export function commands () {
  const requests = new Map()

  return {
    client: { tab_complete ({ transactionId, text }) { requests.set(transactionId, text) } },
    server: {
      declare_commands ({ nodes, rootIndex }) {
        must('point at the root of the command tree', nodes[rootIndex], rootIndex)
        nodes.forEach((node, index) => checkNode(nodes, node, index === rootIndex))
        const reached = new Set()
        visit(nodes, rootIndex, [], reached)
        must('hang every command node from the root', reached.size === nodes.length)
      },
      tab_complete ({ transactionId, start, length }) {
        const typed = requests.get(transactionId)
        must('complete only a span of what the client typed',
          start >= 0 && length >= 0 && start + length <= typed?.length,
          `${start}+${length} of ${typed}`)
      }
    }
  }
}
