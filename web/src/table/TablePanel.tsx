export function TablePanel() {
  return <h2 class="panel-bar">Table</h2>;
}
