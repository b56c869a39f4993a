// Lint rules against statements that are disguised as expressions.

const forbid = (selector, message) => ({
  create: (context) => ({ [selector]: (node) => context.report({ node, message }) }),
});

/** A selector cannot compare the two sides of an assignment, so telling a swap from the rest takes code. */
const onlyToSwap = {
  create(context) {
    const sorted = ({ elements }) =>
      elements.map((element) => element && context.sourceCode.getText(element).replaceAll('!', '')).sort();
    return {
      'AssignmentExpression[left.type="ArrayPattern"][right.type="ArrayExpression"]'(node) {
        if (sorted(node.left).join() !== sorted(node.right).join())
          context.report({ node, message: 'Assign each variable in a statement of its own, unless they are swapped.' });
      },
    };
  },
};

export default {
  meta: { name: 'plain' },
  rules: {
    'only-to-swap': onlyToSwap,
    'one-variable': forbid(
      'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression.init:not(:has(> SpreadElement))',
      'Declare each variable in a statement of its own.',
    ),
    'no-return-void': forbid('ReturnStatement > UnaryExpression[operator="void"]', 'Write the statement, and then return.'),
    'no-void-statement': forbid(
      'UnaryExpression[operator="void"][argument.type=/^(Assignment|Await|Conditional|Logical|Update)Expression$/]',
      'Write this as a statement, without void.',
    ),
    'no-comma': forbid(
      ':not(ForStatement) > SequenceExpression, SequenceExpression.test',
      'Write separate statements, without the comma operator.',
    ),
  },
};
