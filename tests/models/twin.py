"""Plain, slow versions of the models, written straight from the formulas."""

from collections import Counter, defaultdict

from predictor import END, UNK

START = "<s>"


class Twin:
    def __init__(self, sentences, order, min_count=1):
        totals = Counter(word for sentence in sentences for word in sentence)
        self.words = {word for word, count in totals.items() if count >= min_count}
        self.outcomes = [*sorted(self.words), UNK, END]
        self.order = order
        self.followers = defaultdict(Counter)
        for sentence in sentences:
            tokens = [START, *map(self.known, sentence), END]
            for end in range(1, len(tokens)):
                for start in range(max(0, end - order + 1), end + 1):
                    self.followers[tuple(tokens[start:end])][tokens[end]] += 1
        self.followers = dict(self.followers)

    def known(self, word):
        return word if word in self.words or word == END else UNK

    def history(self, context):
        tokens = [START, *map(self.known, context)]
        return tuple(tokens[max(0, len(tokens) - self.order + 1) :])

    def mle(self, word, history):
        seen = self.followers.get(history, Counter())
        return seen[word] / seen.total() if seen else 0.0

    def add_k(self, word, history, k):
        seen = self.followers.get(history, Counter())
        return (seen[word] + k) / (seen.total() + k * len(self.outcomes))

    def interpolated(self, word, history, weights):
        lower = self.interpolated(word, history[1:], weights) if history else 1 / len(self.outcomes)
        weight = weights[len(history)] if history in self.followers else 0
        return weight * self.mle(word, history) + (1 - weight) * lower

    def kneser_ney(self, word, history, discounts):
        lower = self.kneser_ney(word, history[1:], discounts) if history else 1 / len(self.outcomes)
        if history not in self.followers:
            return lower
        counts = self.followers[history]
        if len(history) < self.order - 1 and history[:1] != (START,):
            longer = [seen for other, seen in self.followers.items() if other and other[1:] == history]
            counts = Counter(follower for seen in longer for follower in seen)
        discount = [0, *discounts[len(history)]]
        taken = sum(discount[min(count, 3)] for count in counts.values())
        return (counts[word] - discount[min(counts[word], 3)] + taken * lower) / counts.total()

    def tokens(self, sentences):
        """Each word and sentence end with its history."""
        for sentence in sentences:
            for place, word in enumerate([*sentence, END]):
                yield self.known(word), self.history(sentence[:place])
