#include "core/base/linediff.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/config/yaml/textlines.h"
#include "core/connect/agentconfig.h"
#include "core/connect/configtext.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

constexpr qsizetype maxExaminedValues = 20'000;
constexpr qsizetype maxShownLines = 1000;
constexpr qsizetype maxShownLineLength = 500;

qsizetype countOfValues(const TextNode &node)
{
    qsizetype count = 1;
    for (const TextNode &child : node.children)
        count += countOfValues(child);
    return count;
}

/// Writes a config again without its secrets. A comment may hold anything, so its words are left out, and so is what
/// the outline has skipped.
class MaskedText
{
public:
    struct Options
    {
        QString serversKey{};
        bool breaksLines = false; ///< For a minified file.
        bool masksAll = false;    ///< For one with too many values to look at each.
    };

    MaskedText(const QByteArray &text, const TextNode &root, const Options &options)
        : m_text(text)
        , m_options(options)
        , m_copied(contentStartOf(text))
    {
        add(root, {}, {});
        copyGap(text.size());
    }

    QStringList lines() const
    {
        static const QRegularExpression lineBreak("\r\n|\r|\n");
        QStringList lines = m_masked.split(lineBreak);
        if (lines.last().isEmpty())
            lines.removeLast();
        return lines;
    }

private:
    QString take(qsizetype end)
    {
        const qsizetype begin = std::exchange(m_copied, std::max(m_copied, end));
        return decodedValue(m_text.mid(begin, m_copied - begin));
    }

    void copyGap(qsizetype end)
    {
        static const QRegularExpression comment(R"((?:(//|#)[^\r\n]*|(/\*)[\s\S]*?(\*/)))");
        const QString gap = take(end);
        qsizetype copied = 0;
        for (const QRegularExpressionMatch &match : comment.globalMatch(gap)) {
            m_masked += gap.sliced(copied, match.capturedStart() - copied);
            m_masked += match.hasCaptured(1) ? QString(match.captured(1) + " …") : QString("/* … */");
            copied = match.capturedEnd();
        }
        m_masked += gap.sliced(copied);
    }

    void breakLine(qsizetype depth)
    {
        if (m_options.breaksLines)
            m_masked += u'\n' + QString(2 * depth, u' ');
    }

    void add(const TextNode &node, const QStringList &path, const QString &flag)
    {
        copyGap(node.begin);
        if (!node.key.isEmpty()) {
            breakLine(path.size());
            m_masked += take(node.keyEnd);
        }
        copyGap(node.valueBegin);
        if (node.form == TextNode::Form::Skipped) {
            m_masked += m_text[node.valueBegin] == '{' ? "{…}" : "[…]";
            m_copied = node.end;
        } else if (node.form == TextNode::Form::Scalar) {
            addScalar(node, path, flag);
        }
        QString previous;
        for (const TextNode &child : node.children) {
            add(child, path + child.key, child.key.isEmpty() ? argumentName({previous, child.text}, 1) : QString());
            previous = child.text;
        }
        if (node.form == TextNode::Form::Map && !node.children.empty()) {
            copyGap(node.end - 1);
            breakLine(path.size());
        }
    }

    void addScalar(const TextNode &node, const QStringList &path, const QString &flag)
    {
        const QString literal = take(node.end);
        const QString masked = m_options.masksAll || holdsSecrets(path) ? secretMask.toString()
                                                                        : maskedValue(nameOf(path), flag, node.text);
        // In YAML, a comment can follow the mark that starts a text of several lines.
        const bool isSafe = masked == node.text && !literal.contains(u'\n') && !literal.contains(u'\r');
        m_masked += isSafe || literal.isEmpty() ? literal : QString::fromUtf8(scalarLiteral(YamlValue::text(masked)));
    }

    static QString maskedValue(const QString &name, const QString &flag, const QString &value)
    {
        // Variables and headers as docker and mcp-remote take them.
        static const QRegularExpression setter("^(e|env|H|headers?)$");
        static const QRegularExpression assignment(R"(^[\w-]+[=:] ?)");
        if (const auto match = assignment.match(value); match.hasMatch() && setter.match(flag).hasMatch())
            return match.captured() + secretMask.toString();
        return maskSecrets(flag.isEmpty() ? name : flag, value);
    }

    static QString nameOf(const QStringList &path) { return path.isEmpty() ? QString() : path.last(); }

    /// Whether every value at or below this path is taken for a secret. A server's own name says nothing.
    bool holdsSecrets(const QStringList &path) const
    {
        static const QRegularExpression container(
            R"(^(env|envs|environment|query_params)$|headers?$|^shell_environment_policy$)",
            QRegularExpression::CaseInsensitiveOption);
        for (qsizetype i = path.value(0) == m_options.serversKey ? 2 : 0; i < path.size(); ++i) {
            if (container.match(path[i]).hasMatch() || (i + 1 < path.size() && isSecretName(path[i])))
                return true;
        }
        return false;
    }

    const QByteArray &m_text;
    const Options &m_options;
    qsizetype m_copied;
    QString m_masked;
};

bool isMinified(const QByteArray &text, const TextNode &root)
{
    const QByteArrayView value = QByteArrayView(text).sliced(root.valueBegin, root.end - root.valueBegin);
    return value.startsWith('{') && !root.children.empty() && !value.contains('\n');
}

} // namespace

QStringList maskedChange(const KnownAgent &agent, const QByteArray &before, const QByteArray &after)
{
    if (before == after)
        return {};
    const Result<ConfigText::Pointer> old = ConfigText::open(agent, before);
    const Result<ConfigText::Pointer> fresh = ConfigText::open(agent, after);
    // Nobody can tell where the secrets of a broken file are.
    if (!old || !fresh)
        return {"…"};
    const TextNode oldRoot = (*old)->outline();
    const TextNode freshRoot = (*fresh)->outline();
    const MaskedText::Options options{.serversKey = agent.serversKey,
                                      .breaksLines = isMinified(before, oldRoot) || isMinified(after, freshRoot),
                                      .masksAll = std::max(countOfValues(oldRoot), countOfValues(freshRoot))
                                                  > maxExaminedValues};

    QStringList lines =
        diffLines(MaskedText(before, oldRoot, options).lines(), MaskedText(after, freshRoot, options).lines());
    if (lines.size() > maxShownLines)
        lines = lines.first(maxShownLines / 2) + QStringList{"…"} + lines.last(maxShownLines / 2);
    for (QString &line : lines)
        line = withoutControls(line.size() > maxShownLineLength ? line.first(maxShownLineLength) + "…" : line);
    return lines;
}

} // namespace patchbay
