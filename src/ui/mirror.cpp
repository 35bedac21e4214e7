#include "ui/mirror.hpp"

#include <algorithm>
#include <utility>

namespace tapet::ui {
namespace {

/// The usual limit for a double click.
constexpr Time secondPressWithin = 0.5;

}  // namespace

void Mirror::send(Action action) {
  const auto target = std::ranges::find(nodes_, action.id, &Node::id);
  if (target != nodes_.end() && (action.kind == Action::Kind::Press || action.kind == Action::Kind::Submit)) {
    const bool repeats = action.time < lastPress_.time + secondPressWithin && action.text == lastPress_.key;
    if (repeats && takesSecondPress(*target)) {
      return;
    }
    lastPress_ = {.time = action.time, .id = action.id, .key = action.text, .onPage = target->onPage};
    for (const Node& node : nodes_) {
      if (node.role == Role::Button) {
        lastPress_.buttons.emplace(std::pair(node.id, node.label), node.onPage);
      }
    }
  }
  lastPress_.scrolled = lastPress_.scrolled || action.kind == Action::Kind::Scroll;
  actions_.push_back(std::move(action));
}

bool Mirror::takesSecondPress(const Node& node) const {
  if (node.role != Role::Button) {
    return false;
  }
  const bool underPointer = lastPress_.key.empty() && node.onPage.overlaps(lastPress_.onPage);
  if (const auto seen = lastPress_.buttons.find({node.id, node.label}); seen != lastPress_.buttons.end()) {
    // It may have moved there by itself, as when a row above it is deleted.
    return underPointer && !lastPress_.scrolled && !seen->second.overlaps(lastPress_.onPage);
  }
  const bool inheritsFocus = node.primary && !std::ranges::contains(nodes_, lastPress_.id, &Node::id);
  return underPointer || node.id == lastPress_.id || node.id == lastPress_.focus || inheritsFocus;
}

void Mirror::beginFrame() {
  // An action may give the focus to a node that only appears in the next frame.
  if (!hadActions_ || std::ranges::contains(nodes_, focus_, &Node::id)) {
    focus_.clear();
  }
  nodes_.clear();
  parents_ = {Parent{}};
  hadActions_ = !actions_.empty();
}

void Mirror::restartFrame() {
  for (const Node& node : nodes_) {
    if (node.jumped) {
      jumped_.insert(node.id);
    }
  }
  nodes_.clear();
  parents_ = {Parent{}};
  actions_.clear();
}

void Mirror::endFrame(Clock& clock) {
  for (Node& node : nodes_) {
    node.jumped = node.jumped || jumped_.contains(node.id);
    node.unseen = clock.now() < lastPress_.time + secondPressWithin && takesSecondPress(node) &&
                  clock.before(lastPress_.time + secondPressWithin);
  }
  jumped_.clear();
  actions_.clear();
  // What was drawn before a widget took its action may be out of date.
  if (hadActions_) {
    clock.redraw();
  }
}

void Mirror::add(Node node) {
  Parent& parent = parents_.back();
  if (node.id.empty()) {
    node.id = parent.id + '/' + std::to_string(parent.unnamedChildren++);
  }
  node.parent = parent.id;
  node.onPage = node.rect;
  node.rect = node.rect.moved(-parent.origin);
  nodes_.push_back(std::move(node));
}

void Mirror::within(Node node, const std::function<void(Node&)>& content) {
  const std::size_t position = nodes_.size();
  const float scrolled = node.role == Role::Scroller ? toFloat(node.number) : 0;
  const Point origin = node.rect.topLeft() - Point(0, scrolled);
  add(std::move(node));
  // Adding children moves the nodes, so the content amends a copy.
  Node amended = nodes_[position];
  parents_.push_back({.id = amended.id, .origin = origin});
  content(amended);
  parents_.pop_back();
  nodes_[position] = std::move(amended);
}

std::optional<Action> Mirror::take(std::string_view id, Action::Kind kind) {
  const auto found =
      std::ranges::find_if(actions_, [&](const Action& action) { return action.id == id && action.kind == kind; });
  if (found == actions_.end()) {
    return std::nullopt;
  }
  Action taken = std::move(*found);
  actions_.erase(found);
  return taken;
}

}  // namespace tapet::ui
