package ready;

import java.util.ArrayList;
import java.util.List;

/** The build also makes a copy of this class called Node, which pasted solutions expect. */
public class GraphNode {
    public int val;
    public List<GraphNode> neighbors;

    public GraphNode() {
        this(0);
    }

    public GraphNode(int val) {
        this(val, new ArrayList<>());
    }

    public GraphNode(int val, List<GraphNode> neighbors) {
        this.val = val;
        this.neighbors = neighbors;
    }
}
