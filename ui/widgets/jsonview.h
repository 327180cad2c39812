#pragma once

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace patchbay {

/// A codeView() that colors JSON. Give it text of unknown size through showJson().
QPlainTextEdit *jsonView(const QString &name, const QString &accessibleName);
/// The same for typing in.
QPlainTextEdit *jsonEditor(const QString &name, const QString &accessibleName);
/// Unlike toPlainText(), it leaves no-break spaces and line separators in strings as they are.
QString typedText(const QPlainTextEdit &editor);

/// For a text view that fills a pane: its text stands on the page, in line with the labels around it.
void makeFrameless(QAbstractScrollArea *view, QTextDocument *document);

/// Shows as much as is quick to lay out, and says so if that is not all. The same text again keeps the user's place.
void showJson(QPlainTextEdit *view, const QString &text);
/// The text, or its first `room` characters and a note that there is more. Short lines count for more than their
/// length.
QString shortenedForView(const QString &text, qsizetype room = 100'000);

/// Colors each line that could be part of a JSON text, in the theme of `view`. Other lines stay plain, such as the head
/// of an HTTP message, and so does whatever lies beyond the length that showJson() shows.
class JsonHighlighter : public QSyntaxHighlighter
{
    Q_OBJECT

public:
    /// A block whose format has this property is never colored.
    static constexpr int plainProperty = QTextFormat::UserProperty;

    JsonHighlighter(QWidget &view, QTextDocument *document);

private:
    void highlightBlock(const QString &line) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

    const QWidget &m_view;
};

} // namespace patchbay
