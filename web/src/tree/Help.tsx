import { Dialog } from "../ui";

const ways = [
  ["Go from concept to concept", "Click", "↑ ↓ Home End"],
  ["Fold or unfold", "Click − or +", "← →"],
  ["Select several", "Shift and click or drag, or Select several in the bar", "Space, or Shift+↑ ↓"],
  ["Add under", "", "A"],
  ["Rename", "Double-click", "Enter"],
  ["Group", "", "G"],
  ["Move", "Drag onto the new parent", "M"],
  ["Add a second parent", "Alt and drag", "P"],
  ["Reorder", "", "Alt+↑ ↓"],
  ["Delete, keeping the rows", "", "Delete"],
  ["Find", "", "/"],
  ["Pan and zoom", "Drag the background; pinch, or Ctrl and wheel", "+ − 0"],
];

export function Help({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Drawing the tree" onClose={onClose}>
      <table class="data">
        <thead>
          <tr>
            <th>To</th>
            <th>Mouse or touch</th>
            <th>Keys</th>
          </tr>
        </thead>
        <tbody>
          {ways.map(([what, pointer, keys]) => (
            <tr key={what}>
              <th scope="row">{what}</th>
              <td>{pointer || "Select, then use the bar"}</td>
              <td>{keys}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
